// Registers, reads the wallet with an API key, and fetches this year's statement.
// Start the server with `npm start`, then: npm run example -- account [address]
// #region key
import { createClient } from "@elementapi/client"

const baseUrl = process.argv[2] ?? "http://127.0.0.1:6241"
const client = createClient({ baseUrl })
const account = { email: `ada-${Date.now()}@example.com`, password: "correct horse battery" }
await client.auth.register({ ...account, name: "Ada" })
await client.auth.login(account)

const { key } = await client.apiKeys.create({ name: "dashboard", access: "read" })
console.log(await createClient({ baseUrl, token: key }).me.wallet())
// #endregion key

// #region statement
const year = new Date().getUTCFullYear()
const { fileName, bytes } = await client.statements.fetch({ from: `${year}-01-01`, to: `${year}-12-31`, format: "csv" })
// #endregion statement
console.log(`${fileName}\n${new TextDecoder().decode(bytes)}`)
