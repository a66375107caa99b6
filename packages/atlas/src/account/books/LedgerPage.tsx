import { Link } from "react-router"
import { useAmounts } from "../../trade/useAmounts.ts"
import { DataTable, List, useList, useTexts, useTimes } from "../../ui/index.ts"
import { AccountPage } from "../AccountPage.tsx"
import { Signed } from "./Signed.tsx"
import { texts } from "./texts.ts"

const Ledger = () => {
  const [t, print, { time }] = [useTexts(texts), useAmounts(), useTimes()]
  return (
    <List list={useList(({ me }, options) => me.ledger(options))} empty={t.noEntries}>
      {(entries) => (
        <DataTable
          caption={t.ledger}
          rows={entries}
          rowKey={({ sequence }) => sequence}
          columns={[
            {
              header: t.entry,
              cell: ({ kind, reference, at }) => (
                <>
                  {kind === "charge" || kind === "refund" ? (
                    <Link to={`/orders/${reference}`}>{t.kinds[kind]}</Link>
                  ) : (
                    t.kinds[kind]
                  )}
                  <span className="account-under">{time(at)}</span>
                </>
              ),
            },
            { header: t.amount, numeric: true, cell: ({ amount }) => <Signed amount={amount} /> },
            { header: t.balance, numeric: true, cell: ({ balanceAfter }) => print.roughPrice(balanceAfter) },
          ]}
        />
      )}
    </List>
  )
}

export default function LedgerPage() {
  const t = useTexts(texts)
  return (
    <AccountPage title={t.ledger} description={t.ledgerAbout}>
      {() => <Ledger />}
    </AccountPage>
  )
}
