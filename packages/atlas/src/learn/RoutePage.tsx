import { Link, useParams } from "react-router"
import { Drawing } from "../catalogue/Drawing.tsx"
import { ButtonLink, Icon, NotFound, Notice, Page, Rich, Section, useLanguage, useTexts } from "../ui/index.ts"
import { routes } from "./content/index.ts"
import { compound } from "./facts.ts"
import { progressOf } from "./marking.ts"
import { keyOf, useNotebook, useOwnerCheck } from "./notebook/index.ts"
import { Progress, routeAddress } from "./Progress.tsx"
import { QuestionView } from "./QuestionView.tsx"
import { localize, type Route } from "./route.ts"
import { TaskView } from "./TaskView.tsx"
import { texts } from "./texts.ts"
import "./learn.css"

const Lesson = ({ route }: { readonly route: Route }) => {
  const t = useTexts(texts)
  const language = useLanguage()
  return (
    <div className="learn-lesson">
      <div className="prose">
        {route.lesson.map(({ heading, text, display, structures }) => (
          <section key={heading.en}>
            <h2>{heading[language]}</h2>
            <p>
              <Rich>{text[language]}</Rich>
            </p>
            {display && (
              <p className="learn-display">
                {display.map(localize).map((line) => (
                  <span key={line.en}>
                    <Rich>{line[language]}</Rich>
                  </span>
                ))}
              </p>
            )}
            {structures && (
              <div className="learn-structures">
                {structures.map(compound).map(({ slug, names }) => (
                  <figure key={slug}>
                    <Drawing slug={slug} zoom={1} />
                    <figcaption>{names[language]}</figcaption>
                  </figure>
                ))}
              </div>
            )}
          </section>
        ))}
      </div>
      <aside aria-label={t.terms}>
        <p className="eyebrow">{t.terms}</p>
        <dl>
          {route.terms.map(({ name, meaning }) => (
            <div key={name.en}>
              <dt>{name[language]}</dt>
              <dd>
                <Rich>{meaning[language]}</Rich>
              </dd>
            </div>
          ))}
        </dl>
      </aside>
    </div>
  )
}

export default function RoutePage() {
  const t = useTexts(texts)
  const language = useLanguage()
  const { id } = useParams()
  const { entries } = useNotebook()
  useOwnerCheck()
  const route = routes.find((each) => each.id === id)
  if (route === undefined) {
    return (
      <NotFound>
        <Link to="/learn">{t.allRoutes}</Link>
      </NotFound>
    )
  }
  const next = routes[routes.indexOf(route) + 1]
  return (
    <Page
      key={route.id}
      title={route.title[language]}
      description={route.summary[language]}
      actions={<Progress route={route} />}
      eyebrow={
        <Link to="/learn">
          {t.routes} · {t.grade(route.grade)}
        </Link>
      }
    >
      <Lesson route={route} />
      <Section
        title={t.task}
        actions={
          keyOf.task(route.id) in entries && (
            <span className="badge" data-tone="success">
              {t.finished}
            </span>
          )
        }
      >
        <p className="prose">
          <Rich>{route.task.ask[language]}</Rich>
        </p>
        <TaskView route={route} />
      </Section>
      <Section title={t.questions}>
        <div className="stack learn-questions">
          {Object.entries(route.questions).map(([key, question], index) => (
            <QuestionView key={key} question={question} place={index + 1} entry={keyOf.question(route.id, key)} />
          ))}
          {progressOf(route, entries).isFinished && <Notice tone="success">{t.routeDone}</Notice>}
          <div className="row learn-onward">
            <Progress route={route} />
            <ButtonLink to={next ? routeAddress(next) : "/learn"} variant="primary">
              {next ? `${t.next}: ${next.title[language]}` : t.allRoutes} <Icon name="right" />
            </ButtonLink>
          </div>
        </div>
      </Section>
    </Page>
  )
}
