// How every contender is timed.
import { nextTurn } from "./apart.ts"

export interface Pace {
  readonly warmUpSeconds: number
  readonly runSeconds: number
  readonly runs: number
  /** Whether to try each of a contender's settings. Otherwise it runs at its first. */
  readonly tunes: boolean
}

export const full: Pace = { warmUpSeconds: 4, runSeconds: 3, runs: 5, tunes: true }
export const quick: Pace = { warmUpSeconds: 0.7, runSeconds: 1, runs: 1, tunes: false }

export const percentile = (values: ReadonlyArray<number>, fraction: number): number =>
  values.toSorted((left, right) => left - right)[Math.floor((values.length - 1) * fraction)] ?? NaN

export const inTurn = async <A, B>(items: Iterable<A>, run: (item: A) => Promise<B>): Promise<Array<B>> => {
  const results: Array<B> = []
  for (const item of items) results.push(await run(item))
  return results
}

type Run<Setting, Result> = (setting: Setting, seconds: number) => Promise<Result>

/** Finds the setting at which the first kind of run is fastest. At that setting, it gives each kind's median run. */
export const atItsBest = async <Setting, Result extends { readonly rate: number }>(
  pace: Pace,
  settings: readonly [Setting, ...Array<Setting>],
  ...kinds: readonly [Run<Setting, Result>, ...Array<Run<Setting, Result>>]
) => {
  const [first] = kinds
  await first(settings[0], pace.warmUpSeconds)
  const tried = pace.tunes ? settings : []
  const rates = await inTurn(tried, async (each) => (await first(each, pace.runSeconds)).rate)
  const setting = settings[rates.indexOf(Math.max(...rates))] ?? settings[0]
  const rounds = await inTurn(Array(pace.runs), () =>
    nextTurn().then(() => inTurn(kinds, (run) => run(setting, pace.runSeconds))),
  )
  await nextTurn()
  return kinds.map((_, kind) => {
    const results = rounds.map((round) => round[kind]).toSorted((left, right) => left.rate - right.rate)
    return { ...results[results.length >> 1], setting }
  })
}

export interface Load {
  readonly work: (index: number) => Promise<unknown>
  /** Waits for whatever `work` has left running. It counts toward the rate. */
  readonly settle?: () => Promise<unknown>
}

/** Keeps `callers` calls in flight for some time, and then waits for them all. */
export const closedLoop = async ({ work, settle }: Load, callers: number, seconds: number) => {
  const latencies: Array<number> = []
  const start = performance.now()
  let count = 0
  const caller = async () => {
    for (let before = start; before < start + seconds * 1000; before = performance.now()) {
      await work(count++)
      latencies.push(performance.now() - before)
    }
  }
  await Promise.all(Array.from({ length: callers }, caller))
  await settle?.()
  const rate = count / ((performance.now() - start) / 1000)
  return { rate, count, p50: percentile(latencies, 0.5), p99: percentile(latencies, 0.99) }
}

const warmUpCalls = 20

/** The median time of one call at a time, each on a system that has come to rest. */
export const idleMillis = async ({ work, settle }: Load, calls: number): Promise<number> => {
  const times = await inTurn(Array(warmUpCalls + calls).keys(), async (index) => {
    if (index % 20 === 0) await nextTurn()
    const start = performance.now()
    await work(index)
    const millis = performance.now() - start
    await settle?.()
    await new Promise((resolve) => setTimeout(resolve, 15))
    return millis
  })
  return percentile(times.slice(warmUpCalls), 0.5)
}
