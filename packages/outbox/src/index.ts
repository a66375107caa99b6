export * as Aggregate from "./Aggregate.ts"
export * as Consumer from "./Consumer.ts"
export type { DeadLetter, DeadLetters } from "./DeadLetters.ts"
export * as Envelope from "./Envelope.ts"
export {
  CommandDropped,
  InvalidMessage,
  NoTransaction,
  PermanentFailure,
  StoreError,
  TransportError,
} from "./errors.ts"
export * as InProcessTransport from "./InProcessTransport.ts"
export { SoloPermit } from "./internal/holder.ts"
export * as MemoryStore from "./memory/MemoryStore.ts"
export * as Message from "./Message.ts"
export {
  type EnqueueOptions,
  type Options as OutboxOptions,
  Outbox,
  type Runner,
  type RunOptions,
  type Status,
} from "./Outbox.ts"
export { keepGoing } from "./internal/outage.ts"
export type {
  Backlog,
  Batch,
  Changes,
  Claim,
  DeadLetterFilter,
  Due,
  HandOver,
  Held,
  HeldMessage,
  Inbox,
  Migration,
  Outgoing,
  Parcel,
  Receipt,
  Rows,
  Seen,
  TableChanges,
  Turn,
} from "./Store.ts"
export { Store, weightOf } from "./Store.ts"
export type { Condition, Query, StoredRow, Table } from "./Table.ts"
export {
  type Confirmation,
  type Delivery,
  type Health,
  type Publisher,
  type Subscriber,
  Transport,
} from "./Transport.ts"
