// The stored form of a message: one line of tab-separated fields. The free-text fields are JSON, which has no raw
// tab, line feed, U+0000 or lone surrogate, so any message fits a text column exactly. The SQL `enqueue` writes the
// same form.
import type { Envelope } from "../Envelope.ts"

export const toLine = (envelope: Envelope): string =>
  `${envelope.id}\t${envelope.address}\t${envelope.optional ? 1 : 0}\t${envelope.sentAt}\t${envelope.conversationId}` +
  `\t${envelope.initiatorId ?? ""}\t${JSON.stringify(envelope.key)}\t${JSON.stringify(envelope.headers)}\t${envelope.payload}`

export const fromLine = (line: string): Envelope => {
  let at = 0
  const next = () => line.slice(at, (at = line.indexOf("\t", at) + 1) - 1)
  return {
    id: next(),
    address: next(),
    optional: next() === "1",
    sentAt: Number(next()),
    conversationId: next(),
    initiatorId: next() || null,
    key: JSON.parse(next()),
    headers: JSON.parse(next()),
    payload: line.slice(at),
  }
}
