import { Navigate } from "react-router"
import { ButtonLink, Failure, Loading, Notice, Page, useLoad, useTexts } from "../../ui/index.ts"
import { changeSession } from "../session.ts"
import { texts } from "./texts.ts"
import { useLinkToken } from "./useLinkToken.ts"

const Verify = ({ token }: { readonly token: string }) => {
  const t = useTexts(texts)
  const load = useLoad(() => changeSession(({ auth }) => auth.verifyEmail({ token })), [token])
  return (
    <Page title={t.verify} description={t.verifyAbout} width="text">
      {load.status === "loading" && <Loading />}
      {load.status === "failed" && <Failure error={load.error} />}
      {load.status === "ready" && <Notice tone="success">{t.verified}</Notice>}
      <p>
        <ButtonLink to="/account" variant="primary">
          {t.toAccount}
        </ButtonLink>
      </p>
    </Page>
  )
}

/** A reload finds no token. The account's page then says whether the address is verified. */
export default function VerifyPage() {
  const token = useLinkToken()
  return token ? <Verify token={token} /> : <Navigate to="/account" replace />
}
