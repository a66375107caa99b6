import { useState } from "react"
import { Link, useParams } from "react-router"
import { Button, Choice, NotFound, Page, Rich, useLanguage, useTexts, useView } from "../../ui/index.ts"
import { keyOf, record, useNotebook, useOwnerCheck } from "../notebook/index.ts"
import { bestPossible, deal, fullPoints, type Game, type Level } from "./game.ts"
import { games } from "./index.ts"
import { PuzzleView } from "./PuzzleView.tsx"
import { texts } from "./texts.ts"
import "../learn.css"

const Round = ({ game, level }: { readonly game: Game; readonly level: Level }) => {
  const t = useTexts(texts)
  const language = useLanguage()
  const { entries } = useNotebook()
  const begin = () => ({
    puzzles: deal(level.puzzles, ({ id }) => keyOf.solved(game.id, id) in entries, Math.random),
    scores: new Array<number>(),
    place: 0,
  })
  const [round, setRound] = useState(begin)
  const { puzzles, scores, place } = round
  const puzzle = puzzles[place]
  const total = scores.reduce((sum, points) => sum + points, 0)
  const bestKey = keyOf.best(game.id, level.id)

  if (puzzle === undefined) {
    return (
      <div className="card stack">
        <h2 className="lab-answer">
          {t.over}{" "}
          <strong className="numeric">
            {total} <small>/ {bestPossible}</small>
          </strong>
        </h2>
        <dl className="facts">
          {puzzles.map(({ id, answer, address }, index) => (
            <div key={id}>
              <dt>
                <Link to={address}>
                  <Rich>{answer[language]}</Rich>
                </Link>
              </dt>
              <dd className="numeric">{scores[index]}</dd>
            </div>
          ))}
        </dl>
        <p className="row learn-onward">
          <Button variant="primary" autoFocus onClick={() => setRound(begin())}>
            {t.again}
          </Button>
          <span className="muted numeric">
            {t.best} {entries[bestKey] ?? 0} / {bestPossible}
          </span>
        </p>
      </div>
    )
  }

  const end = (points: number) => {
    setRound({ ...round, scores: [...scores, points] })
    if (points > 0) record({ [keyOf.solved(game.id, puzzle.id)]: 1, [bestKey]: total + points })
  }
  return (
    <div className="card stack learn-puzzle">
      <p className="row learn-onward muted small numeric">
        <span>{t.place(place + 1, puzzles.length)}</span> <span>{t.score(total)}</span>
      </p>
      <PuzzleView
        key={puzzle.id}
        puzzle={puzzle}
        field={game.field[language]}
        takesFocus={place > 0}
        points={scores[place]}
        onEnd={end}
        onNext={() => setRound({ ...round, place: place + 1 })}
      />
    </div>
  )
}

export default function GamePage() {
  const t = useTexts(texts)
  const language = useLanguage()
  const { id } = useParams()
  const [view, update] = useView({ set: "" })
  useOwnerCheck()
  const game = games.find((each) => each.id === id)
  const back = <Link to="/learn/games">{t.games}</Link>
  if (game === undefined) return <NotFound>{back}</NotFound>
  const level = game.levels.find((each) => each.id === view.set) ?? game.levels[0]
  return (
    <Page title={game.title[language]} description={game.about[language]} eyebrow={back} width="text">
      <div className="stack">
        <Choice
          label={t.level}
          hideLabel
          value={level.id}
          options={game.levels.map((each) => ({ value: each.id, label: each.name[language] }))}
          onChange={(set) => update({ set })}
        />
        <Round key={`${game.id} ${level.id}`} game={game} level={level} />
        <p className="muted small">{t.rules(fullPoints)}</p>
      </div>
    </Page>
  )
}
