import type { DeadLetter } from "@elementapi/client"
import { useState } from "react"
import {
  Button,
  Empty,
  Failure,
  firstOf,
  getClient,
  Loaded,
  Notice,
  Section,
  useAction,
  useFresh,
  useLoad,
  useTexts,
  When,
} from "../ui/index.ts"
import { texts } from "./texts.ts"

type Decision = "replay" | "discard"

const maxShown = 20

const readable = (base64: string) => {
  const text = new TextDecoder().decode(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)))
  // Breaks the lines without parsing, which would round long numbers.
  return text.replaceAll(/([,{])"(?=\w+":)/g, '$1\n"')
}

const Body = ({ id }: { readonly id: string }) => {
  const letter = useLoad(async () => (await getClient()).ops.deadLetter(id), [id])
  return <Loaded load={letter}>{({ bodyBase64 }) => <pre>{readable(bodyBase64)}</pre>}</Loaded>
}

const Letter = ({ letter, decide }: { readonly letter: DeadLetter; readonly decide: (decision: Decision) => void }) => {
  const t = useTexts(texts)
  const [[isOpen, setOpen], [isDiscarding, setDiscarding]] = [useState(false), useState(false)]
  return (
    <article className="card stack ops-letter" aria-label={letter.id}>
      <div>
        <h3>{letter.type?.split(":").at(-1) ?? t.unreadable}</h3>
        <p className="small muted">
          {letter.id} · {letter.consumer} · {t.attempts(letter.attempts)} · <When at={letter.firstFailedAt} />
        </p>
      </div>
      {letter.error && <pre lang="en">{letter.error}</pre>}
      <details className="small" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>{t.body}</summary>
        {isOpen && <Body id={letter.id} />}
      </details>
      {isDiscarding && <Notice tone="warning">{t.discardWarning}</Notice>}
      <div className="row">
        <Button
          variant={isDiscarding ? "danger" : "primary"}
          onClick={() => decide(isDiscarding ? "discard" : "replay")}
        >
          {isDiscarding ? t.discardForGood : t.replay}
        </Button>
        <Button onClick={() => setDiscarding(!isDiscarding)}>{isDiscarding ? t.cancel : t.discard}</Button>
      </div>
    </article>
  )
}

export const DeadLetters = ({ count }: { readonly count: number }) => {
  const [t, action] = [useTexts(texts), useAction()]
  const [last, setLast] = useState<{ readonly id: string; readonly decision: Decision }>()
  const letters = useFresh(
    async () => firstOf((await getClient()).ops.deadLetters, maxShown),
    [],
    () => 4000,
  )
  const decide = (id: string) => (decision: Decision) =>
    void action.run(async () => {
      await (await getClient()).ops[decision](id).finally(letters.reload)
      setLast({ id, decision })
    })
  return (
    <Section title={t.deadLetters}>
      {action.status === "failed" && <Failure error={action.error} />}
      {action.status === "done" && last && (
        <Notice tone="success">{last.decision === "replay" ? t.replayed(last.id) : t.discarded(last.id)}</Notice>
      )}
      <Loaded load={letters} quiet>
        {({ items }) =>
          items.length === 0 ? (
            <Empty title={t.noLetters}>{t.lettersAbout}</Empty>
          ) : (
            items.map((letter) => <Letter key={letter.id} letter={letter} decide={decide(letter.id)} />)
          )
        }
      </Loaded>
      {count > maxShown && <p className="small muted">{t.moreLetters(count - maxShown)}</p>}
    </Section>
  )
}
