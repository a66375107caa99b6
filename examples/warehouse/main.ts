// Picks the oldest package that is waiting. Start the server with `ELEMENTAPI_WAREHOUSE=manual npm start`, place an
// order, and give the token of a member of staff or of the operator:
//   TOKEN=$(cat .elementapi/operator-token) npm run example -- warehouse [address]
import { createClient } from "@elementapi/client"

const client = createClient({ baseUrl: process.argv[2] ?? "http://127.0.0.1:6241", token: process.env.TOKEN })

// #region pick
const next = await client.warehouse.next("Picking")
if (next) {
  for (const { grams, symbol } of next.lines ?? []) console.log(`Fetch ${grams} g of ${symbol}`)
  await client.warehouse.complete(next.id, "Picking")
} else console.log("Nothing is waiting")
// #endregion pick
