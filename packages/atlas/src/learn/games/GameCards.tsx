import { Link } from "react-router"
import { Rich, useLanguage, useTexts } from "../../ui/index.ts"
import { keyOf, useNotebook } from "../notebook/index.ts"
import { bestPossible } from "./game.ts"
import { games } from "./index.ts"
import { texts } from "./texts.ts"

export const GameCards = ({ heading: Heading }: { readonly heading: "h2" | "h3" }) => {
  const t = useTexts(texts)
  const language = useLanguage()
  const { entries } = useNotebook()
  return (
    <ul className="learn-cards learn-games">
      {games.map(({ id, emblem, title, about, levels }) => (
        <li key={id}>
          <Link className="card learn-card" to={`/learn/games/${id}`}>
            <span className="learn-emblem" aria-hidden="true">
              <span>
                <Rich>{emblem}</Rich>
              </span>
            </span>
            <Heading>{title[language]}</Heading>
            <p className="muted small">{about[language]}</p>
            <div className="small numeric">
              {levels.map((level) => {
                const solved = level.puzzles.filter((puzzle) => keyOf.solved(id, puzzle.id) in entries)
                const best = entries[keyOf.best(id, level.id)]
                return (
                  <p key={level.id}>
                    {level.name[language]}: {t.solved(solved.length, level.puzzles.length)}
                    {best !== undefined && ` · ${t.best} ${best} / ${bestPossible}`}
                  </p>
                )
              })}
            </div>
          </Link>
        </li>
      ))}
    </ul>
  )
}
