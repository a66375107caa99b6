import { useEffect } from "react"
import { Link } from "react-router"
import { ButtonLink, Rich, Section, useLanguage, useTexts } from "../ui/index.ts"
import { routes } from "./content/index.ts"
import { LearnPage } from "./LearnPage.tsx"
import { progressOf } from "./marking.ts"
import { syncNotebook, useNotebook } from "./notebook/index.ts"
import { Progress, routeAddress } from "./Progress.tsx"
import { texts } from "./texts.ts"

const grades = [...Map.groupBy(routes, ({ grade }) => grade)]

export default function RoutesPage() {
  const t = useTexts(texts)
  const language = useLanguage()
  const { entries } = useNotebook()
  useEffect(() => void syncNotebook(), [])
  const open = routes.filter((route) => !progressOf(route, entries).isFinished)
  const begun = open.find((route) => progressOf(route, entries).done > 0)
  const next = begun ?? open[0]
  return (
    <LearnPage
      title={t.title}
      description={t.about(routes.length)}
      actions={
        next && (
          <ButtonLink to={routeAddress(next)} variant="primary">
            {begun === undefined && open.length === routes.length ? t.start : t.resume}
          </ButtonLink>
        )
      }
    >
      {grades.map(([grade, members]) => (
        <Section key={grade} title={t.grade(grade)}>
          <ul className="learn-cards">
            {members.map((route) => (
              <li key={route.id}>
                <Link className="card learn-card" to={routeAddress(route)}>
                  <span className="learn-emblem" data-grade={grade} aria-hidden="true" translate="no">
                    <span>
                      <Rich>{route.emblem}</Rich>
                    </span>
                  </span>
                  <h3>{route.title[language]}</h3>
                  <p className="muted small">{route.summary[language]}</p>
                  <Progress route={route} />
                </Link>
              </li>
            ))}
          </ul>
        </Section>
      ))}
      <p className="muted small">{t.unreviewed}</p>
    </LearnPage>
  )
}
