import type { Client } from "@elementapi/client"
import { type ReactNode, useRef } from "react"
import { Button } from "./buttons.tsx"
import { useTexts } from "./language.ts"
import { getClient } from "./server.ts"
import { Empty, Loaded } from "./states.tsx"
import { texts } from "./texts.ts"
import { useFresh } from "./useFresh.ts"

const firstCount = 25
/** The most that the API gives in one page. */
const maxPageSize = 250

/** The first items of a list, without fetching the pages after them. */
export const firstOf = async <Item,>(
  list: (options: { readonly pageSize: number }) => AsyncIterable<Item>,
  count: number,
) => {
  const items: Array<Item> = []
  for await (const item of list({ pageSize: Math.min(count + 1, maxPageSize) })) {
    if (items.length === count) return { items, hasMore: true }
    items.push(item)
  }
  return { items, hasMore: false }
}

/** The start of a list, which grows on request. It is read again after each pause for as long as an item `isMoving`. */
export const useList = <Item,>(
  list: (client: Client, options: { readonly pageSize: number }) => AsyncIterable<Item>,
  isMoving: (item: Item) => boolean = () => false,
  pauseMillis = 1500,
) => {
  const wanted = useRef(firstCount)
  const load = useFresh(
    () => getClient().then((client) => firstOf((options) => list(client, options), wanted.current)),
    [],
    ({ items }) => (items.some(isMoving) ? pauseMillis : undefined),
  )
  const showMore = () => {
    wanted.current *= 2
    load.reload()
  }
  return { ...load, showMore }
}

/** What `useList` has loaded. `children` draws the items, if there are any. */
export const List = <Item,>(props: {
  readonly list: ReturnType<typeof useList<Item>>
  readonly empty: string
  readonly children: (items: ReadonlyArray<Item>) => ReactNode
}) => {
  const t = useTexts(texts)
  return (
    <Loaded load={props.list}>
      {({ items, hasMore }) => (
        <div className="stack">
          {items.length === 0 ? <Empty title={props.empty} /> : props.children(items)}
          {hasMore && (
            <p>
              <Button onClick={props.list.showMore}>{t.more}</Button>
            </p>
          )}
        </div>
      )}
    </Loaded>
  )
}
