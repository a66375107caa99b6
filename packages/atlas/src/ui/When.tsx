import { useLanguage } from "./language.ts"

const units = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const

/** An instant as its distance from now. The exact time is its tooltip. */
export const When = ({ at }: { readonly at: string }) => {
  const language = useLanguage()
  const seconds = (Date.parse(at) - Date.now()) / 1000
  const [unit, length] = units.find(([, each]) => Math.abs(seconds) >= each) ?? (["second", 1] as const)
  return (
    <time dateTime={at} title={new Date(at).toLocaleString(language)}>
      {new Intl.RelativeTimeFormat(language, { style: "short" }).format(Math.trunc(seconds / length), unit)}
    </time>
  )
}
