import { messagesOf, react, type Trigger } from "../react.ts"
import { edgesOf, statesOf } from "../Table.ts"
import { makeCodec, type Stored } from "./codec.ts"
import type { Post } from "./post.ts"
import type { Scenario } from "./scenario.ts"
import { type Local, localsOf, sortedByKey } from "./service.ts"

interface Entry {
  readonly state: string
  readonly data: Stored<unknown>
  /**
   * Counts only the steps that put it in a message. It rises as it does in production, by smaller steps: counting
   * every ignored repeat would leave no two states alike.
   */
  readonly sequence: number
}

/** The saga's own service, with no saga started yet, and the parts of its table that no step has used so far. */
export const coordinatorOf = ({ saga: { table }, start = {} }: Scenario, post: Post) => {
  const codec = makeCodec<unknown>(table.data)
  const unusedEdges = new Set(edgesOf(table))
  const unusedStates = new Set(statesOf(table))
  const isHeard = (name: string) => table.emits.some((type) => type.name === name && post.isHeard(type))

  const localOf = localsOf<ReadonlyMap<string, Entry>>({
    identify: (sagas) =>
      JSON.stringify(Array.from(sagas, ([id, { state, data, sequence }]) => [id, state, data.text, sequence])),

    describe: (sagas) => {
      const unstarted = Object.keys(start).filter((id) => !sagas.has(id))
      const open = [...sagas].filter(([, { state }]) => !table.states[state]?.final)
      const timed = open.filter(([, { state }]) => table.states[state]?.timeout)
      return {
        view: { sagas: new Map(Array.from(sagas, ([id, { state, data }]) => [id, { state, data: data.value }])) },
        prompts: [
          ...unstarted.map((saga) => ({ kind: "start", saga }) as const),
          ...timed.map(([saga]) => ({ kind: "timeout", saga }) as const),
        ],
        open: [
          ...unstarted.map((id) => `${table.name} ${id} has not started`),
          ...open.map(([id, { state }]) => `${table.name} ${id} is in ${state}`),
        ],
      }
    },

    react: (content, input) => {
      const id = "kind" in input ? input.saga : table.sagaId(input.message)
      const trigger: Trigger<unknown> = !("kind" in input)
        ? { kind: "event", event: input.message }
        : input.kind === "start"
          ? { kind: "start", data: start[id] }
          : { kind: "timeout" }
      const before = content.get(id)
      const outcome = react(table, before && { state: before.state, data: before.data.value }, trigger)
      if (outcome.kind === "deferred") return { outcome: "deferred", content, notes: [outcome.reason], sent: [] }
      if (outcome.kind !== "taken") return { outcome: "handled", content, notes: [outcome.reason], sent: [] }

      const { state } = outcome
      const cause = !before ? "start" : trigger.kind === "event" ? trigger.event._tag : trigger.kind
      unusedStates.delete(state)
      for (const edge of unusedEdges) {
        if (edge.transition === outcome.transition && edge.from === (before?.state ?? null) && edge.trigger === cause)
          unusedEdges.delete(edge)
      }

      const last = before?.sequence ?? 0
      let sequence = last
      const position = {
        id,
        state,
        get sequence() {
          return (sequence = last + 1)
        },
      }
      const sent = messagesOf(table, { data: outcome.data, send: outcome.send.filter(isHeard) }, position).flatMap(
        (message) =>
          table.emits
            .filter(({ name }) => name === message._tag)
            .flatMap((type) => post.send(table.name, type, message)),
      )
      return {
        outcome: "handled",
        content: sortedByKey(new Map(content).set(id, { state, data: codec.store(outcome.data), sequence })),
        notes: [!outcome.entered ? `stays in ${state}` : before ? `${before.state} → ${state}` : `→ ${state}`],
        sent,
      }
    },
  })

  const initial: Local = localOf(new Map())
  return { initial, unreached: () => ({ states: [...unusedStates], transitions: [...unusedEdges] }) }
}
