# A process and a database for each service, with RabbitMQ and Redis. The secrets come from .env: see env.example.
name: elementapi

x-settings: &settings
  AMQP_URL: amqp://elementapi:${RABBITMQ_PASSWORD:?}@rabbitmq:5672
  ELEMENTAPI_INTERNAL_SECRET: ${ELEMENTAPI_INTERNAL_SECRET:?}
  ELEMENTAPI_OPERATOR_TOKEN: ${ELEMENTAPI_OPERATOR_TOKEN:?}
  ELEMENTAPI_IDENTITY_URL: http://identity:6241
  ELEMENTAPI_CATALOG_URL: http://catalog:6241
  ELEMENTAPI_INVENTORY_URL: http://inventory:6241
  ELEMENTAPI_SHIPMENT_URL: http://shipment:6241
  ELEMENTAPI_WALLET_URL: http://wallet:6241
  ELEMENTAPI_ORDER_URL: http://order:6241
  ELEMENTAPI_NOTIFICATION_URL: http://notification:6241
  ELEMENTAPI_PUBLIC_URL: ${ELEMENTAPI_PUBLIC_URL:-}
  ELEMENTAPI_MAIL_FROM: ${ELEMENTAPI_MAIL_FROM:-}
  ELEMENTAPI_WAREHOUSE: ${ELEMENTAPI_WAREHOUSE:-}
  ELEMENTAPI_WEBHOOK_ALLOW: ${ELEMENTAPI_WEBHOOK_ALLOW:-}
  ELEMENTAPI_WELCOME_GRANT: ${ELEMENTAPI_WELCOME_GRANT:-}
  ELEMENTAPI_INITIAL_STOCK_GRAMS: ${ELEMENTAPI_INITIAL_STOCK_GRAMS:-}
  ELEMENTAPI_CARRIER_MAX_GRAMS: ${ELEMENTAPI_CARRIER_MAX_GRAMS:-}
  ELEMENTAPI_TIMEOUT_SUBMITTED: ${ELEMENTAPI_TIMEOUT_SUBMITTED:-}
  ELEMENTAPI_TIMEOUT_STOCK_RESERVED: ${ELEMENTAPI_TIMEOUT_STOCK_RESERVED:-}
  ELEMENTAPI_TIMEOUT_SHIPPING: ${ELEMENTAPI_TIMEOUT_SHIPPING:-}
  OTEL_EXPORTER_OTLP_ENDPOINT: ${OTEL_EXPORTER_OTLP_ENDPOINT:-}
  SMTP_URL: ${SMTP_URL:-}

x-service: &service
  image: elementapi
  pull_policy: never
  restart: unless-stopped
  stop_grace_period: 30s
  cap_drop: [ALL]
  volumes: [data:/data]
  depends_on:
    postgres: { condition: service_healthy }
    rabbitmq: { condition: service_healthy }

services:
  gateway:
    <<: *service
    build: { context: .., dockerfile: docker/Dockerfile }
    command: serve --host 0.0.0.0 --services gateway
    ports: ["${ELEMENTAPI_LISTEN:-127.0.0.1:6241}:6241"]
    environment:
      <<: *settings
      ELEMENTAPI_TRUSTED_PROXIES: ${ELEMENTAPI_TRUSTED_PROXIES:-}
      ELEMENTAPI_RATE_LIMIT: ${ELEMENTAPI_RATE_LIMIT:-}
      ELEMENTAPI_RATE_LIMIT_REGISTER: ${ELEMENTAPI_RATE_LIMIT_REGISTER:-}
      ELEMENTAPI_RATE_LIMIT_AUTH: ${ELEMENTAPI_RATE_LIMIT_AUTH:-}
      ELEMENTAPI_RATE_LIMIT_ADDRESS: ${ELEMENTAPI_RATE_LIMIT_ADDRESS:-}
      ELEMENTAPI_RATE_LIMIT_EXPORT: ${ELEMENTAPI_RATE_LIMIT_EXPORT:-}
      ELEMENTAPI_RATE_LIMIT_ACCOUNT: ${ELEMENTAPI_RATE_LIMIT_ACCOUNT:-}
      ELEMENTAPI_RATE_LIMIT_KEY: ${ELEMENTAPI_RATE_LIMIT_KEY:-}
      REDIS_URL: redis://:${REDIS_PASSWORD:?}@redis:6379

  identity:
    <<: *service
    command: serve --host 0.0.0.0 --services identity
    environment:
      <<: *settings
      DATABASE_URL: postgres://elementapi:${DATABASE_PASSWORD:?}@postgres:5432/identity

  catalog:
    <<: *service
    command: serve --host 0.0.0.0 --services catalog
    environment:
      <<: *settings
      DATABASE_URL: postgres://elementapi:${DATABASE_PASSWORD:?}@postgres:5432/catalog

  inventory:
    <<: *service
    command: serve --host 0.0.0.0 --services inventory
    environment:
      <<: *settings
      DATABASE_URL: postgres://elementapi:${DATABASE_PASSWORD:?}@postgres:5432/inventory

  shipment:
    <<: *service
    command: serve --host 0.0.0.0 --services shipment
    environment:
      <<: *settings
      DATABASE_URL: postgres://elementapi:${DATABASE_PASSWORD:?}@postgres:5432/shipment

  wallet:
    <<: *service
    command: serve --host 0.0.0.0 --services wallet
    environment:
      <<: *settings
      DATABASE_URL: postgres://elementapi:${DATABASE_PASSWORD:?}@postgres:5432/wallet

  order:
    <<: *service
    command: serve --host 0.0.0.0 --services order
    environment:
      <<: *settings
      DATABASE_URL: postgres://elementapi:${DATABASE_PASSWORD:?}@postgres:5432/order

  notification:
    <<: *service
    command: serve --host 0.0.0.0 --services notification
    environment:
      <<: *settings
      DATABASE_URL: postgres://elementapi:${DATABASE_PASSWORD:?}@postgres:5432/notification

  postgres:
    image: postgres:18-alpine
    restart: unless-stopped
    command: postgres -c max_connections=300
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
      DATABASE_PASSWORD: ${DATABASE_PASSWORD:?}
    volumes:
      - postgres:/var/lib/postgresql
      - ./databases.sql:/docker-entrypoint-initdb.d/databases.sql:ro
    # Over TCP, which stays closed until databases.sql has run.
    healthcheck: { test: pg_isready -h 127.0.0.1 -U postgres, interval: 5s, start_period: 60s }

  rabbitmq:
    image: rabbitmq:4.2-alpine
    restart: unless-stopped
    # RabbitMQ keeps its queues under its host's name.
    hostname: rabbitmq
    environment:
      RABBITMQ_DEFAULT_USER: elementapi
      RABBITMQ_DEFAULT_PASS: ${RABBITMQ_PASSWORD:?}
    volumes: [rabbitmq:/var/lib/rabbitmq]
    healthcheck: { test: nc -z 127.0.0.1 5672, interval: 5s, start_period: 60s }

  redis:
    image: redis:8-alpine
    restart: unless-stopped
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD:?}"]

volumes:
  data:
  postgres:
  rabbitmq:
