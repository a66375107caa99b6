// Beneath the picture: the promises, the journal, and the ways to share a run.
import { Icon, isEmbedded, Section, TextField, useLanguage, useTexts } from "../ui/index.ts"
import { type Moment, promisesOf } from "./model/moment.ts"
import { defaults, type Query } from "./model/session.ts"
import { controls } from "./texts/controls.ts"
import { names } from "./texts/names.ts"
import { Told } from "./Told.tsx"

export const Promises = ({ moment }: { readonly moment: Moment }) => {
  const [t, { promises }] = [useTexts(controls), useTexts(names)]
  return (
    <Section title={t.promises}>
      <ul className="saga-promises">
        {promisesOf(moment).map(({ name, holds }) => (
          <li key={name} data-holds={holds}>
            <Icon name={holds === undefined ? "minus" : holds ? "check" : "close"} />
            {promises[name]}
            <span>{holds === undefined ? t.atEnd : holds ? t.holds : t.isBroken}</span>
          </li>
        ))}
      </ul>
    </Section>
  )
}

export const Journal = ({ moment: { journal } }: { readonly moment: Moment }) => {
  const t = useTexts(controls)
  return (
    <Section title={t.journal}>
      {journal.length === 0 ? (
        <p className="muted small">{t.nothingYet}</p>
      ) : (
        <ol className="saga-journal">
          {journal.map((entry, index) => (
            <li key={index}>
              <Told entry={entry} />
            </li>
          ))}
        </ol>
      )}
    </Section>
  )
}

export const Share = ({ query }: { readonly query: Query }) => {
  const t = useTexts(controls)
  const usual = new URLSearchParams(defaults)
  const params = new URLSearchParams(
    Object.entries({ ...query, lang: useLanguage() }).filter(([name, value]) => !usual.has(name, value)),
  )
  const link = `${location.origin}${location.pathname}?${params}`
  if (isEmbedded)
    return (
      <p>
        <a href={link} target="_blank" rel="noreferrer">
          {t.openFull}
        </a>
      </p>
    )
  const frame = `<iframe src="${link}" title="${t.title}" width="100%" height="820"></iframe>`
  return (
    <Section title={t.share}>
      <TextField label={t.link} value={link} readOnly onFocus={({ target }) => target.select()} />
      <TextField label={t.embed} value={frame} readOnly onFocus={({ target }) => target.select()} />
    </Section>
  )
}
