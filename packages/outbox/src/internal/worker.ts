import { Cause, Data, Effect, Exit, Result, type Tracer } from "effect"
import type { Retry } from "../Consumer.ts"
import type { Opened } from "../Envelope.ts"
import { CommandDropped, PermanentFailure, StoreError } from "../errors.ts"
import type { Receipt } from "../Store.ts"
import type { Delivery, Subscriber } from "../Transport.ts"
import { fromDelivery, type InHand, makeHolder, mustRunAlone, type Outcome } from "./holder.ts"
import { startSpan } from "./lineage.ts"
import { makeMailbox } from "./mailbox.ts"
import * as Metrics from "./metrics.ts"
import { makeOutage } from "./outage.ts"
import type { Runtime } from "./runtime.ts"
import { describe } from "./text.ts"

export interface MessageTask<M> {
  readonly kind: "message"
  readonly inHand: InHand
  readonly opened: Opened
  readonly message: M
}

/** A caller that waits for a batch. `C` is whatever the processor needs to run it. */
export interface CommandTask<C> {
  readonly kind: "command"
  readonly command: C
  readonly span: Tracer.AnySpan | undefined
  readonly isWanted: () => boolean
  /** Only the first call counts. */
  readonly answer: (exit: Exit.Exit<void, StoreError | CommandDropped>) => void
}

export type Task<M, C> = MessageTask<M> | CommandTask<C>

/** Fails a batch, and points at the task that seems to be the cause. */
export class Culprit extends Data.TaggedError("Culprit")<{ readonly index: number; readonly cause: unknown }> {}

/** Runs tasks in one transaction. It succeeds with the errors of those that failed without harming the rest. */
export type Processor<M, C> = (
  tasks: ReadonlyArray<Task<M, C>>,
) => Effect.Effect<ReadonlyMap<Task<M, C>, unknown>, unknown>

/** The distinct message ids of a batch. */
export const receiptsOf = <M, C>(tasks: ReadonlyArray<Task<M, C>>): Array<Receipt> => {
  const receipts = new Map<string, Receipt>()
  for (const task of tasks) if (task.kind === "message") receipts.set(task.opened.id, task.opened)
  return [...receipts.values()]
}

/** Races and broken connections that a batch may meet, with the store up, before it is itself taken for the cause. */
const maxTransientTries = 12
const maxWaitingCommands = 50_000

const split = <T>(tasks: ReadonlyArray<T>, error: unknown): Array<ReadonlyArray<T>> => {
  const at = error instanceof Culprit ? error.index : tasks.length >> 1
  const end = error instanceof Culprit ? at + 1 : at
  return [tasks.slice(0, at), tasks.slice(at, end), tasks.slice(end)].filter((part) => part.length > 0)
}

/** Feeds a consumer's messages and commands to its processor in batches, and sees each of them to an outcome. */
export const startWorker = Effect.fnUntraced(function* <M, C>(
  runtime: Runtime,
  consumer: Subscriber & {
    readonly retry: Retry | undefined
    readonly batchSize: number
    readonly read: (opened: Opened) => M
    readonly process: Processor<M, C>
    /** How many must wait for a second batch to start beside the first. By default none does. */
    readonly overlapFrom?: number
  },
) {
  const { store, clock } = runtime
  type Item = Delivery | InHand | CommandTask<C>
  const isCommand = (item: Item | Task<M, C>): item is CommandTask<C> => "kind" in item && item.kind === "command"
  const mailbox = makeMailbox<Item>(runtime)
  const holder = yield* makeHolder(runtime, consumer.name, consumer.retry)
  const metrics = Metrics.forConsumer(runtime, consumer.name)
  const outage = makeOutage(`The consumer ${consumer.name}`)
  /** What a batch has yet to bring to an outcome, in the sequence of arrival. */
  type Open = Set<InHand | CommandTask<C>>
  const batches = new Set<Open>()

  const settle = (open: Open, outcomes: ReadonlyArray<Outcome>) =>
    outcomes.length === 0
      ? Effect.void
      : Effect.map(holder.settle(outcomes), () => outcomes.forEach(([message]) => open.delete(message)))

  const conclude = (open: Open, tasks: ReadonlyArray<Task<M, C>>, errors: ReadonlyMap<Task<M, C>, unknown>) => {
    const outcomes: Array<Outcome> = []
    for (const task of tasks) {
      const error = errors.get(task)
      if (task.kind === "message") outcomes.push([task.inHand, errors.has(task) ? Exit.fail(error) : Exit.void])
      else {
        task.answer(!errors.has(task) ? Exit.void : error instanceof StoreError ? Exit.fail(error) : Exit.die(error))
        open.delete(task)
      }
    }
    return settle(open, outcomes)
  }

  /** Fails only when the store is out of reach. */
  const run = Effect.fnUntraced(function* (
    open: Open,
    batch: ReadonlyArray<Task<M, C>>,
  ): Effect.fn.Return<void, StoreError> {
    for (let tries = 1, tasks = batch; tasks.length > 0; tries++) {
      const startedAt = clock.monotonicTimeNanosUnsafe()
      const exit = yield* Effect.exit(consumer.process(tasks))
      metrics.batchSize(tasks.length)
      metrics.handlerSeconds(Number(clock.monotonicTimeNanosUnsafe() - startedAt) / 1e9)
      if (Exit.isSuccess(exit)) return yield* conclude(open, tasks, exit.value)

      const failure = Cause.squash(exit.cause)
      const error = failure instanceof Culprit ? failure.cause : failure
      const kind = store.diagnose(error)
      if (kind === "unavailable") {
        // The commit may have happened. The inbox makes it safe to repeat a message, but not a command.
        yield* conclude(open, tasks.filter(isCommand), new Map(tasks.map((task) => [task, error])))
        tasks = tasks.filter((task) => !isCommand(task))
        yield* store.ping
      }
      if (kind !== "failed" && tries < maxTransientTries) {
        if (tries > 1) yield* Effect.sleep(runtime.random() * 2 ** Math.min(tries, 7))
        continue
      }
      const [first] = tasks
      if (first && (tasks.length === 1 || (failure instanceof Culprit && failure.index === 0))) {
        yield* conclude(open, [first], new Map([[first, error]]))
        return yield* run(open, tasks.slice(1))
      }
      return yield* Effect.forEach(split(tasks, failure), (part) => run(open, part), { discard: true })
    }
  })

  const work = Effect.fnUntraced(function* (open: Open) {
    const replaced = yield* holder.suspect([...open].filter((item): item is InHand => !isCommand(item)))
    if (replaced.size > 0) {
      const kept = [...open].flatMap((item) =>
        isCommand(item) || !replaced.has(item) ? item : (replaced.get(item) ?? []),
      )
      open.clear()
      for (const item of kept) open.add(item)
    }

    const together: Array<Task<M, C>> = []
    const alone: Array<MessageTask<M>> = []
    const unreadable: Array<Outcome> = []
    for (const item of open) {
      if (isCommand(item)) {
        if (item.isWanted()) together.push(item)
        else item.answer(Exit.fail(new CommandDropped({ reason: "deadline" })))
        continue
      }
      try {
        const opened = Result.getOrThrowWith(item.opened, (message) => new PermanentFailure({ message }))
        item.span ??= startSpan(runtime, consumer.name, opened)
        const task = { kind: "message", inHand: item, opened, message: consumer.read(opened) } as const
        ;(mustRunAlone(item) ? alone : together).push(task)
      } catch (error) {
        unreadable.push([item, Exit.fail(error)])
      }
    }
    yield* settle(open, unreadable)
    yield* run(open, together)
    for (const task of alone) {
      yield* holder.runAlone(task.inHand, run(open, [task]))
      open.delete(task.inHand)
    }
    yield* outage.over
  })

  /** An outage uses no attempts: messages wait for its end, and callers are told at once. */
  const waitOut = (open: Open, cause: Cause.Cause<unknown>) => {
    const error = Cause.squash(cause)
    const answer = Exit.fail(new StoreError({ kind: "unavailable", message: describe(error), cause: error }))
    mailbox.putBack([...open])
    for (const command of mailbox.extract(isCommand)) command.answer(answer)
    return outage.pause(cause)
  }

  const stopped = Exit.fail(new CommandDropped({ reason: "stopped" }))
  const cutShort = Exit.fail(
    new StoreError({ kind: "unavailable", message: "Shut down while the command was running" }),
  )
  yield* Effect.addFinalizer(() =>
    Effect.sync(() => {
      for (const command of [...batches].flatMap((open) => [...open].filter(isCommand))) command.answer(cutShort)
      for (const command of mailbox.extract(isCommand)) command.answer(stopped)
    }),
  )
  if (consumer.consumes.length > 0) {
    yield* runtime.transport.subscribe(consumer, mailbox.offer)
    yield* holder.poll({
      capacity: () => consumer.batchSize,
      onDue: (message) => Effect.sync(() => mailbox.offer(message)),
    })
  }
  const workOn = (batch: ReadonlyArray<Item>) => {
    const open: Open = new Set(batch.map((item) => ("ack" in item ? fromDelivery(item) : item)))
    batches.add(open)
    return Effect.map(
      Effect.catchCause(work(open), (cause) => waitOut(open, cause)),
      () => void batches.delete(open),
    )
  }
  yield* mailbox.start(consumer.batchSize, workOn, consumer.overlapFrom)

  return {
    size: mailbox.size,
    wake: holder.wake,
    submit: (task: CommandTask<C>): void => {
      if (mailbox.isStopping()) task.answer(stopped)
      else if (mailbox.size() >= maxWaitingCommands)
        task.answer(Exit.fail(new CommandDropped({ reason: "overloaded" })))
      else mailbox.offer(task)
    },
  }
})
