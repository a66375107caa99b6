import { Effect, Latch } from "effect"
import * as Aggregate from "../Aggregate.ts"
import type { Envelope } from "../Envelope.ts"
import type { Message } from "../Message.ts"
import type { Changes, Seen } from "../Store.ts"
import type { StoredRow } from "../Table.ts"
import { seal } from "./codec.ts"
import { draftsOf } from "./draft.ts"
import { alreadyProcessed } from "./holder.ts"
import { originOf } from "./lineage.ts"
import type { Relay } from "./relay.ts"
import type { Runtime } from "./runtime.ts"
import { type Processor, receiptsOf, type Task } from "./worker.ts"

type World = Parameters<typeof Aggregate.step>[3]

/**
 * With this many waiting, a second batch starts, so that the database works on one while the rules run on the other.
 * With fewer, its transaction would cost more than that saves.
 */
export const overlapFrom = 256

/** A rule with its input. */
export interface Bound {
  readonly reads: ReturnType<Aggregate.Rule<unknown>["reads"]>
  readonly decide: (world: World) => Aggregate.Decision
}

export const bind = <Input, Result extends Aggregate.Decision>(
  aggregate: Aggregate.Aggregate,
  rule: Aggregate.Rule<Input, Record<string, object>, Result>,
  input: Input,
) => {
  const reads = rule.reads(input)
  return { reads, decide: (world: World) => Aggregate.step(aggregate, rule, input, world, reads) }
}

/** Applies an aggregate's rules to a whole batch between one read and one write. */
export const groupCommit = (
  runtime: Runtime,
  aggregate: Aggregate.Aggregate,
  relay: Relay,
  committed?: (decisions: ReadonlyArray<Aggregate.Decision>) => void,
): Processor<Message, Bound> => {
  const tables = Object.entries(aggregate.tables).map(([name, table]) => ({ name, table, start: draftsOf(table) }))
  const emitted = new Map(aggregate.emits.map((type) => [type.name, type]))

  const underWay = new Set<{ readonly keys: ReadonlyArray<ReadonlySet<string>>; readonly ended: Latch.Latch }>()
  /** A batch waits for any earlier one with which it shares a key, so they take effect in their sequence. */
  const inTurn = <E>(keys: ReadonlyArray<ReadonlySet<string>>, commit: Effect.Effect<void, E>) => {
    const earlier = [...underWay].filter((other) =>
      other.keys.some((theirs, index) => keys[index]?.isDisjointFrom(theirs) === false),
    )
    const batch = { keys, ended: Latch.makeUnsafe(false) }
    underWay.add(batch)
    return Effect.forEach(earlier, ({ ended }) => ended.await, { discard: true }).pipe(
      Effect.andThen(commit),
      Effect.ensuring(Effect.sync(() => underWay.delete(batch) && batch.ended.openUnsafe())),
    )
  }

  return (tasks) =>
    Effect.suspend(() => {
      const errors = new Map<Task<Message, Bound>, unknown>()
      const reads = tables.map((entry) => ({ ...entry, asked: new Set<string>() }))
      const planOf = (task: Task<Message, Bound>): Bound => {
        try {
          const plan =
            task.kind === "command"
              ? task.command
              : bind(aggregate, Aggregate.ruleFor(aggregate, task.message), task.message)
          for (const { name, asked } of reads) for (const key of plan.reads[name] ?? []) asked.add(key)
          return plan
        } catch (error) {
          // It fails in its turn, once the inbox has said whether it is new.
          return {
            reads: {},
            decide: () => {
              throw error
            },
          }
        }
      }
      const plans = tasks.map((task) => ({ task, plan: planOf(task) }))
      const decisions: Array<Aggregate.Decision> = []

      const decide = (seen: Seen, found: ReadonlyArray<ReadonlyArray<StoredRow>>): Changes => {
        errors.clear()
        decisions.length = 0
        const drafts = new Map(reads.map(({ name, start, asked }, index) => [name, start(asked, found[index] ?? [])]))
        const now = runtime.clock.currentTimeMillisUnsafe()
        const world: World = { now, get: (name, key) => drafts.get(name)?.get(key) }
        const firstWithId = new Map<string, Task<Message, Bound>>()
        const envelopes: Array<Envelope> = []
        const unrecord: Array<string> = []

        const apply = (task: Task<Message, Bound>, plan: Bound) => {
          const decision = plan.decide(world)
          const { write, emit, defer } = decision
          if (defer !== undefined) throw new Error(defer)
          const [answering, span] = task.kind === "message" ? [task.opened, task.inHand.span] : [undefined, task.span]
          const sealed: Array<Envelope> = []
          for (const message of emit ?? []) {
            const type = emitted.get(message._tag)
            const origin = originOf(runtime, now, answering, span)
            // What one command sends is one conversation.
            const conversationId = sealed[0]?.conversationId ?? origin.conversationId
            if (type) sealed.push(seal(type, message, { ...origin, conversationId }))
          }
          // Nothing above changes the batch, so a task that throws leaves no trace in it.
          decisions.push(decision)
          for (const envelope of sealed) envelopes.push(envelope)
          for (const name in write) for (const row of write[name] ?? []) drafts.get(name)?.put(row)
        }

        plans.forEach(({ task, plan }) => {
          if (task.kind === "message") {
            const { id } = task.opened
            if (seen.get(id) === "pruned") return void errors.set(task, alreadyProcessed)
            if (seen.has(id)) return
            // A second copy in the batch shares the fate of the first.
            const first = firstWithId.get(id)
            if (first) return void (errors.has(first) && errors.set(task, errors.get(first)))
            firstWithId.set(id, task)
          }
          try {
            apply(task, plan)
          } catch (error) {
            errors.set(task, error)
            if (task.kind === "message") unrecord.push(task.opened.id)
          }
        })
        return { tables: [...drafts.values()].map((draft) => draft.changes()), envelopes, unrecord }
      }

      const { handOver, announce: wakeRelay } = relay.expect()
      const commit = runtime.store.rows.commit({
        consumer: aggregate.name,
        receipts: receiptsOf(tasks),
        reads: reads.map(({ table, asked }) => ({ table, keys: [...asked] })),
        decide,
        handOver,
      })
      // The batch has committed, so nothing here may fail it: its commands would run again.
      const announce = Effect.catchDefect(
        Effect.sync(() => {
          if (decisions.some(({ emit }) => emit?.length)) wakeRelay()
          committed?.(decisions)
        }),
        (defect) => Effect.logError(`onCommit of ${aggregate.name} threw`, defect),
      )
      const keys = reads.map(({ asked }) => asked)
      return Effect.as(inTurn(keys, Effect.andThen(commit, announce)), errors)
    })
}
