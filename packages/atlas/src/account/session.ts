// Who is signed in. The credential is an HttpOnly cookie, so the page has to ask the server.
import type { Account, Client } from "@elementapi/client"
import { useSyncExternalStore } from "react"
import { closeNotebook, syncNotebook } from "../learn/notebook/index.ts"
import { failures, getClient, hasTrade } from "../ui/server.ts"

type Session =
  | { readonly status: "loading" | "signedOut"; readonly account?: undefined }
  | { readonly status: "failed"; readonly error: unknown; readonly account?: undefined }
  | { readonly status: "signedIn"; readonly account: Account }

let session: Session = { status: hasTrade ? "loading" : "signedOut" }
let asked = 0
const listeners = new Set<() => void>()
const otherTabs = new BroadcastChannel("elementapi.session")

/** Asks the server again. If that fails, what was known stays. */
export const refreshSession = async (): Promise<void> => {
  const turn = ++asked
  const next = await getClient()
    .then((client) => client.account.current())
    .then(
      (account): Session => (account ? { status: "signedIn", account } : { status: "signedOut" }),
      (error: unknown): Session => (session.account ? session : { status: "failed", error }),
    )
  if (turn !== asked) return
  session = next
  for (const listener of listeners) listener()
}

const refreshIfShown = () => {
  if (hasTrade && listeners.size > 0 && !document.hidden) void refreshSession()
}
otherTabs.addEventListener("message", () => void refreshSession())
failures.addEventListener("UNAUTHENTICATED", () => void refreshSession())
document.addEventListener("visibilitychange", refreshIfShown)

const subscribe = (listener: () => void) => {
  listeners.add(listener)
  if (hasTrade && listeners.size === 1) void refreshSession()
  return () => void listeners.delete(listener)
}

export const useSession = (): Session => useSyncExternalStore(subscribe, () => session)

/**
 * Runs a call that changes who is signed in, or the profile. It gets a client of its own, which is then dropped with
 * any token that it has learnt, and which never waits out a limit in silence.
 */
export const changeSession = async (change: (client: Client) => Promise<unknown>): Promise<void> => {
  const { createClient } = await import("@elementapi/client")
  await change(createClient({ baseUrl: location.origin, retries: 0 }))
  // oxlint-disable-next-line unicorn/require-post-message-target-origin
  otherTabs.postMessage("changed")
  await refreshSession()
}

/** The sign-in page, which then leads to a path of the atlas. */
export const signInAddress = (next: string, page: "sign-in" | "sign-up" = "sign-in") =>
  `/account/${page}?${new URLSearchParams({ next })}`

/** `changeSession` for a call that opens a session. This browser's notebook then joins the account's. */
export const signIn: typeof changeSession = (open) =>
  changeSession((client) => open(client).then(() => void syncNotebook()))

/** `changeSession` for a call that ends a session. The notebook is saved first, and is not left for the next person. */
export const signOut: typeof changeSession = async (end) => {
  await closeNotebook()
  await changeSession(end).catch((error: unknown) => {
    void syncNotebook()
    throw error
  })
}
