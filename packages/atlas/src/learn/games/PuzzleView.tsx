import type { Localized, Rejection } from "@elementapi/chemistry/formula"
import { type FormEvent, useState } from "react"
import { Drawing } from "../../catalogue/Drawing.tsx"
import { NotationField } from "../../lab/NotationField.tsx"
import { Button, Notice, Rich, useLanguage, useTexts } from "../../ui/index.ts"
import { fullPoints, type Puzzle } from "./game.ts"
import { texts } from "./texts.ts"

export const PuzzleView = (props: {
  readonly puzzle: Puzzle
  readonly field: string
  readonly takesFocus: boolean
  /** `undefined` until the puzzle is won or lost. */
  readonly points: number | undefined
  readonly onEnd: (points: number) => void
  readonly onNext: () => void
}) => {
  const t = useTexts(texts)
  const language = useLanguage()
  const { puzzle, points } = props
  const [text, setText] = useState("")
  const [spent, setSpent] = useState(0)
  const [rejection, setRejection] = useState<Rejection | null>(null)
  const [miss, setMiss] = useState<{ readonly text: string; readonly feedback: Localized }>()

  const guess = (event: FormEvent) => {
    event.preventDefault()
    // A second press of Enter is not a second guess.
    if (text === miss?.text) return
    const result = puzzle.guess(text)
    if (!result.ok) return setRejection(result.error)
    if (result.value.isRight) return props.onEnd(fullPoints - spent)
    setMiss({ text, feedback: result.value.feedback })
    setSpent(spent + 1)
    if (spent + 1 === fullPoints) props.onEnd(0)
  }

  return (
    <>
      <p className="learn-prompt">{puzzle.prompt[language]}</p>
      {puzzle.drawing !== undefined && (
        <figure className="stack">
          <Drawing slug={puzzle.drawing} zoom={1.4} />
          <figcaption className="muted small">{t.skeleton}</figcaption>
        </figure>
      )}
      <ol className="learn-clues" aria-label={t.clues} aria-live="polite">
        {puzzle.clues.slice(0, spent).map((clue) => (
          <li key={clue.en}>{clue[language]}</li>
        ))}
      </ol>
      {points === undefined ? (
        <form className="stack" onSubmit={guess}>
          <NotationField
            label={props.field}
            autoFocus={props.takesFocus}
            value={text}
            rejection={rejection}
            onChange={(typed) => {
              setText(typed)
              setRejection(null)
            }}
          />
          {miss && (
            <Notice tone="warning">
              <Rich>{miss.feedback[language]}</Rich>
            </Notice>
          )}
          <div className="row">
            <Button type="submit" variant="primary" disabled={text.trim() === ""}>
              {t.guess}
            </Button>
            <Button disabled={spent >= puzzle.clues.length} onClick={() => setSpent(spent + 1)}>
              {t.clue}
            </Button>
            <Button variant="quiet" onClick={() => props.onEnd(0)}>
              {t.pass}
            </Button>
          </div>
        </form>
      ) : (
        <>
          <Notice tone={points > 0 ? "success" : "info"}>
            <strong>{points > 0 ? t.won(points) : t.lost}</strong> <Rich>{puzzle.answer[language]}</Rich>
          </Notice>
          <p>
            <Button variant="primary" autoFocus onClick={props.onNext}>
              {t.next}
            </Button>
          </p>
        </>
      )}
    </>
  )
}
