import type { Client } from "@elementapi/client"

/** False under `--services science`: there are then no accounts, prices or orders. */
export const hasTrade = document.querySelector('meta[name="elementapi-trade"]')?.getAttribute("content") === "true"

/** In another page's frame, where the header and the footer are left out. */
export const isEmbedded = window.self !== window.top

let client: Client | undefined

/** The one client. It brings Effect with it, so it is loaded at the first call. */
export const getClient = async (): Promise<Client> => {
  const { createClient } = await import("@elementapi/client")
  return (client ??= createClient({ baseUrl: location.origin, retries: 2 }))
}

/** The code that a client call rejected with, such as `NOT_FOUND`. Empty for any other error. */
export const codeOf = (error: unknown): string => (error instanceof Error && "code" in error ? String(error.code) : "")

/** Each failed load or action is announced here, as an event that is named after its code. */
export const failures = new EventTarget()

export const announce = (error: unknown) => void failures.dispatchEvent(new Event(codeOf(error)))
