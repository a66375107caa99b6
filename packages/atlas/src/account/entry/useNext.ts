import { useSearchParams } from "react-router"

/** Where to go once signed in. Whoever wrote the link, it is a path of this site. */
export const useNext = (): string => {
  const next = useSearchParams()[0].get("next") ?? "/account"
  const asked = URL.canParse(next, location.origin) ? new URL(next, location.origin) : undefined
  return asked?.origin === location.origin && !asked.pathname.startsWith("//")
    ? asked.pathname + asked.search
    : "/account"
}
