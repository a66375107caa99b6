# The atlas and the science API alone: no database, no broker and no secrets.
name: elementapi-science

services:
  science:
    image: elementapi
    pull_policy: never
    build: { context: .., dockerfile: docker/Dockerfile }
    command: serve --host 0.0.0.0 --services science
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    ports: ["${ELEMENTAPI_LISTEN:-127.0.0.1:6241}:6241"]
    environment:
      ELEMENTAPI_PUBLIC_URL: ${ELEMENTAPI_PUBLIC_URL:-}
      ELEMENTAPI_TRUSTED_PROXIES: ${ELEMENTAPI_TRUSTED_PROXIES:-}
      ELEMENTAPI_RATE_LIMIT: ${ELEMENTAPI_RATE_LIMIT:-}
      ELEMENTAPI_RATE_LIMIT_ADDRESS: ${ELEMENTAPI_RATE_LIMIT_ADDRESS:-}
