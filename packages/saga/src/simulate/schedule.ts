import { Record } from "effect"
import type { Scenario } from "../check/scenario.ts"
import { makeRandom } from "./random.ts"

/** What each kind of fault does to a service. `millis` is its duration. */
const descriptions = {
  crashBeforeCommit: (time: string) => `dies just before a commit, and restarts after ${time}`,
  crashAfterCommit: (time: string) => `dies just after a commit, and restarts after ${time}`,
  lostCommitReply: () => "commits, and is told that its store is unavailable",
  conflict: () => "has a commit rolled back as a conflict",
  lostConfirm: () => "publishes, and the confirmation is lost",
  repeat: (time: string) => `gets every message twice, for ${time}`,
  reorder: (time: string) => `gets its messages late and out of order, for ${time}`,
  storeOutage: (time: string) => `cannot reach its store for ${time}`,
  transportOutage: (time: string) => `cannot reach the transport for ${time}`,
  slow: (time: string) => `has a slow store for ${time}`,
}

export type FaultKind = keyof typeof descriptions
export const faultKinds: ReadonlyArray<FaultKind> = Record.keys(descriptions)

export const validateKind = (kind: FaultKind): void => {
  if (!faultKinds.includes(kind)) throw new Error(`${kind} is not a kind of fault. They are: ${faultKinds.join(", ")}`)
}

export interface Fault {
  readonly kind: FaultKind
  /** The name of the saga, or of a participant. */
  readonly service: string
  /** When it begins, or begins to wait for a commit or a publication to strike. */
  readonly atMillis: number
  /** How long it lasts, or how long a process stays dead. */
  readonly millis: number
  /** How many commits or publications it lets pass first. Default: 0. */
  readonly skip?: number
}

/** With its scenario, all that decides a run. It is plain JSON. */
export interface Schedule {
  /** Decides latencies, ids and retry delays. */
  readonly seed: number
  /** Processes per service. */
  readonly replicas: number
  /** When each saga is started, by id. */
  readonly starts: Readonly<Record<string, number>>
  /** When each of the scenario's own messages is sent. */
  readonly sends: ReadonlyArray<number>
  readonly faults: ReadonlyArray<Fault>
}

export interface DrawOptions {
  /** The kinds to draw from. Default: all. */
  readonly faults?: ReadonlyArray<FaultKind>
  /** The most faults in one run. Default: 12. */
  readonly maxFaults?: number
}

export const timeoutsMillisOf = ({ saga }: Scenario): Array<number> =>
  Object.values(saga.table.states).flatMap(({ timeout }) => (timeout ? timeout.afterSeconds * 1000 : []))

const burstMillis = 40
const burstsWithinMillis = 8000
/** Longer than a lease, and than the first sweep's delay. */
const leastLongestFaultMillis = 10_000
const mostLongestFaultMillis = 600_000

/** The schedule of a seed. Work comes in bursts, and faults gather where it is, since an idle service shrugs them off. */
export const scheduleOf = (scenario: Scenario, seed: number, options: DrawOptions = {}): Schedule => {
  const { faults: kinds = faultKinds, maxFaults = 12 } = options
  kinds.forEach(validateKind)
  if (!Number.isInteger(maxFaults) || maxFaults < 0) throw new RangeError("maxFaults must be a whole number, 0 or more")
  const random = makeRandom(seed, "schedule")
  const below = (limit: number) => Math.floor(random() * limit)
  const pick = <T>(items: ReadonlyArray<T>) => items[below(items.length)]

  const bursts = Array.from({ length: 1 + below(3) }, () => below(burstsWithinMillis))
  const moment = () => (pick(bursts) ?? 0) + below(burstMillis)
  const replicas = 1 + below(2)
  const starts = Object.fromEntries(Object.keys(scenario.start ?? {}).map((id) => [id, moment()]))
  const sends = (scenario.send ?? []).map(moment)

  const timeouts = timeoutsMillisOf(scenario)
  const longest = Math.min(
    mostLongestFaultMillis,
    Math.max(leastLongestFaultMillis, ...timeouts.map((each) => 2 * each)),
  )
  const services = [scenario.saga.name, ...Object.keys(scenario.participants)]
  const busy = [...Object.values(starts), ...sends]
  const faults: Array<Fault> = []
  for (let left = 1 + below(maxFaults); left > 0 && maxFaults > 0; left--) {
    const [kind, service, earlier] = [pick(kinds), pick(services), random() < 0.4 ? pick(faults) : undefined]
    // Some strike the recovery from an earlier fault.
    const around = earlier ? earlier.atMillis + earlier.millis : (pick(busy) ?? 0)
    // Half are of any order of magnitude, and half long enough to race with a timeout.
    const millis = Math.ceil(random() < 0.5 ? longest ** random() : longest * random())
    const atMillis = Math.max(0, around - burstMillis + below(burstMillis * 1.5))
    if (kind && service) faults.push({ kind, service, atMillis, millis, skip: below(4) })
  }
  return { seed, replicas, starts, sends, faults: faults.toSorted((left, right) => left.atMillis - right.atMillis) }
}

export const seconds = (millis: number): string => `${(millis / 1000).toFixed(3)} s`

const maxPrintedStarts = 10

/** A schedule for people, in the order of time. */
export const printSchedule = ({ starts, sends, faults }: Schedule): string => {
  const work = [
    ...Object.entries(starts).map(([id, at]) => ({ at, text: `${id} starts` })),
    ...sends.map((at, index) => ({ at, text: `message ${index + 1} is sent` })),
  ]
  const first = work.reduce((earliest, { at }) => Math.min(earliest, at), Infinity)
  return [
    ...(work.length > maxPrintedStarts ? [{ at: first, text: `the first of ${work.length} starts and sends` }] : work),
    ...faults.map(({ kind, service, atMillis, millis, skip }) => ({
      at: atMillis,
      text: `${service} ${descriptions[kind](seconds(millis))}${skip && isStrike(kind) ? ` (lets ${skip} pass first)` : ""}`,
    })),
  ]
    .toSorted((left, right) => left.at - right.at)
    .map(({ at, text }) => `${seconds(at).padStart(10)}  ${text}`)
    .join("\n")
}

/** The faults that strike one commit. */
export const commitStrikes = ["crashBeforeCommit", "crashAfterCommit", "lostCommitReply", "conflict"] as const

const isStrike = (kind: FaultKind) => kind === "lostConfirm" || commitStrikes.some((each) => each === kind)
