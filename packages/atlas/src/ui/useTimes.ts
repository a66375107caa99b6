import { useLanguage } from "./language.ts"

export const useTimes = () => {
  const locale = useLanguage() === "tr" ? "tr" : "en-GB"
  return {
    /** An instant, in the reader's time zone. */
    time: (iso: string) => new Date(iso).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" }),
    /** A day of the calendar, which is the same everywhere. */
    day: (day: string) => new Date(day).toLocaleDateString(locale, { dateStyle: "medium", timeZone: "UTC" }),
  }
}
