import { Context, type Effect } from "effect"
import type { Envelope } from "./Envelope.ts"
import type { NoTransaction, StoreError } from "./errors.ts"
import type { Condition, Query, StoredRow, Table } from "./Table.ts"

type Op<A = void> = Effect.Effect<A, StoreError>

/** One step of a schema's history. Once released it never changes; later steps are appended. */
export interface Migration {
  readonly name: string
  /** SQL statements, one each. Unqualified names resolve to the store's schema. */
  readonly statements: ReadonlyArray<string>
}

/** Messages that one transaction stored together. They are claimed and removed together. */
export interface Parcel {
  readonly id: string
  readonly envelopes: ReadonlyArray<Envelope>
  /** The room that it takes in a relay's window: see `weightOf`. */
  readonly weight: number
}

/** One for a message, and one more for each 2,048 characters of it, so that a window bounds bytes as well. */
export const weightOf = (envelope: Envelope): number => 1 + Math.floor(envelope.payload.length / 2048)

/** One turn of a relay. */
export interface Turn {
  readonly owner: string
  readonly leaseMillis: number
  /** Parcels that the transport has confirmed, to be removed. */
  readonly done: ReadonlyArray<string>
  /** Messages of those parcels that no queue took, to be sent again later. */
  readonly unrouted: ReadonlyArray<{ readonly envelope: Envelope; readonly delayMillis: number }>
  /** Parcels that are with the transport, and so are not to be claimed again. */
  readonly inFlight: ReadonlyArray<string>
  /** Claiming stops at the parcel that reaches this weight. With 0, and nothing in flight, the lease is given up. */
  readonly room: number
}

export interface Claim {
  /** `held`: another relay has the lease. `seized`: the last holder's lease ran out, so it may have crashed. */
  readonly lease: "free" | "mine" | "seized" | "held"
  /** The oldest committed parcels, in the order of their enqueueing. */
  readonly parcels: ReadonlyArray<Parcel>
}

/** The outgoing side. One relay at a time holds the lease, and gives it up when nothing is pending. */
export interface Outgoing {
  /** Stores messages in the caller's transaction, and calls `committed` if and when that commits. */
  readonly append: (
    envelopes: ReadonlyArray<Envelope>,
    options: { readonly delayMillis: number; readonly committed: () => void },
  ) => Effect.Effect<void, StoreError | NoTransaction>
  readonly turn: (turn: Turn) => Op<Claim>
  /** Moves up to `limit` delayed messages whose time has come to the outbox, and counts them. */
  readonly releaseDue: (limit: number) => Op<number>
}

export interface Receipt {
  readonly id: string
  readonly sentAt: number | null
}

/** The ids that a consumer had met before: `duplicate` if still in the inbox, `pruned` if since removed from it. */
export type Seen = ReadonlyMap<string, "duplicate" | "pruned">

export interface Inbox {
  /** Records distinct ids in the caller's transaction, waiting for any other transaction that records the same. */
  readonly record: (consumer: string, receipts: ReadonlyArray<Receipt>) => Op<Seen>
  /** Shrinks up to `limit` records to fingerprints, and counts them. A record with no `sentAt` is never pruned. */
  readonly prune: (olderThanMillis: number, limit: number) => Op<number>
}

export interface TableChanges {
  readonly table: Table
  readonly inserted: ReadonlyArray<StoredRow>
  readonly updated: ReadonlyArray<StoredRow>
  /** Keys that were read, had no row, and still have none. */
  readonly absent: ReadonlyArray<string>
}

export interface Changes {
  readonly tables: ReadonlyArray<TableChanges>
  readonly envelopes: ReadonlyArray<Envelope>
  /** Messages that failed, and so must not stay in the inbox. */
  readonly unrecord: ReadonlyArray<string>
}

/** Saves a relay the turn in which it would claim a batch's messages. A store need not use it. */
export interface HandOver extends Pick<Turn, "owner" | "leaseMillis"> {
  /** After the commit, if the owner has the lease: the new parcel, and all that were pending when it was stored. */
  readonly offer: (parcel: Parcel, earlier: ReadonlyArray<string>) => void
}

export interface Batch {
  readonly consumer: string
  readonly receipts: ReadonlyArray<Receipt>
  readonly reads: ReadonlyArray<{ readonly table: Table; readonly keys: ReadonlyArray<string> }>
  /** Gets the rows that each of `reads` found. A store may first try it on a guess: the last call counts. */
  readonly decide: (seen: Seen, rows: ReadonlyArray<ReadonlyArray<StoredRow>>) => Changes
  readonly handOver?: HandOver | undefined
}

export interface Rows {
  /** Fails, naming the cause, unless the store can hold this table. */
  readonly verify: (table: Table) => Op
  /**
   * One transaction of its own: records the receipts, locks and loads the rows, decides, and writes. It fails with a
   * `conflict` if another transaction has meanwhile created a row that it read as absent.
   */
  readonly commit: (batch: Batch) => Op
  readonly select: (table: Table, query: Query) => Op<ReadonlyArray<StoredRow>>
  readonly countBy: (table: Table, field: string, where: ReadonlyArray<Condition>) => Op<Record<string, number>>
  readonly remove: (table: Table, where: ReadonlyArray<Condition>) => Op
}

/** A message that its consumer has taken off the transport and not finished with: to be retried, or dead. */
export interface HeldMessage {
  readonly id: string
  readonly consumer: string
  /** `null` if the body could not be read. A consumer holds at most one copy of each id. */
  readonly messageId: string | null
  readonly address: string | null
  /** The original bytes. */
  readonly body: Uint8Array
  readonly attempts: number
  /** How often a process has died with this message in hand. */
  readonly crashes: number
  readonly error: string | null
  /** Epoch milliseconds. */
  readonly heldAt: number
}

/** When a held message is next due, or `null` for never: a dead letter. With an `owner`, this is a lease. */
export interface Due {
  readonly delayMillis: number | null
  readonly owner?: string
}

export interface DeadLetterFilter {
  readonly consumer?: string | undefined
  readonly ids?: ReadonlyArray<string> | undefined
}

export interface Held {
  /** Joins the caller's transaction, if any. Returns those added, which leaves out ids that are held already. */
  readonly add: (
    messages: ReadonlyArray<Omit<HeldMessage, "id" | "heldAt"> & Due>,
  ) => Op<ReadonlyArray<{ readonly id: string; readonly messageId: string | null }>>
  /** Leases due messages. One whose last lease ran out is `abandoned`, and is claimed only with `takeOver`. */
  readonly claim: (request: {
    readonly consumer: string
    readonly owner: string
    readonly leaseMillis: number
    readonly limit: number
    readonly takeOver: boolean
  }) => Op<ReadonlyArray<HeldMessage & { readonly abandoned: boolean }>>
  /** Extends these leases, and returns the ids that the owner still has. */
  readonly renew: (owner: string, ids: ReadonlyArray<string>, leaseMillis: number) => Op<ReadonlyArray<string>>
  /** Ends these leases, so that the messages are due at once and do not count as abandoned. */
  readonly release: (owner: string, ids: ReadonlyArray<string>) => Op
  /** Changes those of these messages that the owner still has. */
  readonly update: (
    owner: string,
    changes: ReadonlyArray<Pick<HeldMessage, "id" | "attempts" | "crashes" | "error"> & Due>,
  ) => Op
  readonly finish: (ids: ReadonlyArray<string>) => Op
  /** Oldest first. Bodies are empty unless asked for. */
  readonly dead: (
    filter: DeadLetterFilter & {
      readonly after?: string | undefined
      readonly limit: number
      readonly withBody: boolean
    },
  ) => Op<ReadonlyArray<HeldMessage>>
  /** Makes dead letters due, with no attempts used, and counts them. */
  readonly replay: (filter: DeadLetterFilter) => Op<number>
  readonly discard: (filter: DeadLetterFilter) => Op<number>
}

export interface Backlog {
  /** Committed, and not yet confirmed by the transport. */
  readonly pending: number
  readonly oldestPendingMillis: number
  /** Waiting for their time. */
  readonly delayed: number
  /** Taken by no queue, and waiting to be sent again. */
  readonly unrouted: number
  /** By consumer: messages that wait for a retry or run as jobs, and dead letters. */
  readonly held: Readonly<Record<string, { readonly retrying: number; readonly dead: number }>>
}

/** Where an outbox keeps its state. Every adapter passes `storeContract` from `@elementapi/outbox/testing`. */
export class Store extends Context.Service<
  Store,
  {
    /** Tells this store from others in logs and metrics. */
    readonly name: string
    /** Applies the steps of a named history that are still missing. Safe when replicas start together. */
    readonly migrate: (history: string, migrations: ReadonlyArray<Migration>) => Op
    readonly transaction: <A, E, R>(effect: Effect.Effect<A, E, R>) => Effect.Effect<A, E | StoreError, R>
    /** Whether the caller is inside one of this store's transactions. */
    readonly inTransaction: Effect.Effect<boolean>
    /** What kind of trouble with this store, if any, lies behind an error that a handler raised. */
    readonly diagnose: (error: unknown) => StoreError["kind"]
    readonly ping: Op
    readonly backlog: Op<Backlog>
    readonly outgoing: Outgoing
    readonly inbox: Inbox
    readonly rows: Rows
    readonly held: Held
  }
>()("@elementapi/outbox/Store") {}
