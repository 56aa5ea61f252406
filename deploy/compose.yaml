# A scaled-out install on one machine. docs/operations.md explains it.
name: roadmend

x-service: &service
  restart: unless-stopped
  logging:
    driver: local # rotates

x-roadmend: &roadmend
  <<: *service
  # No `image`: Compose tags each service's build itself, and concurrent builds of one tag fail.
  pull_policy: build
  build: &build
    context: ..
    dockerfile: deploy/Dockerfile
  init: true
  env_file:
    - path: .env # So that any other setting there reaches the server and workers alike.
      required: false
  environment:
    ROADMEND_URL: ${ROADMEND_URL:?see example.env}
    ROADMEND_TIME_ZONE: ${ROADMEND_TIME_ZONE:?see example.env}
    ROADMEND_DATABASE_URL: postgres://roadmend:${DATABASE_PASSWORD:?see example.env}@database/roadmend
    ROADMEND_BROKER_URL: redis://broker:6379/0
    ROADMEND_S3_ENDPOINT: http://storage:8333
    ROADMEND_S3_BUCKET: roadmend
    ROADMEND_S3_ACCESS_KEY: roadmend
    ROADMEND_S3_SECRET_KEY: ${STORAGE_SECRET:?see example.env}

x-worker: &worker
  <<: *roadmend
  volumes:
    - models:/data/models:ro
  depends_on:
    web:
      condition: service_healthy # It has migrated the database and made the bucket.

services:
  proxy:
    <<: *service
    image: caddy:2
    ports: ["80:80", "443:443"]
    environment:
      ROADMEND_URL: ${ROADMEND_URL}
      ROADMEND_UPSTREAM: web:8000
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  web:
    <<: *roadmend
    command: [serve, --host, 0.0.0.0, --no-worker]
    volumes:
      - web:/data
      - models:/data/models
      - ${BACKUPS:-backups}:/backups
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import urllib.request as u; u.urlopen("http://127.0.0.1:8000/health/ready/")
      interval: 10s
      start_period: 5m
    depends_on:
      database:
        condition: service_healthy
      storage:
        condition: service_healthy
      broker:
        condition: service_started

  worker:
    <<: *worker
    command: [worker]

  gpu-worker:
    <<: *worker
    profiles: [gpu]
    build:
      <<: *build
      args:
        EXTRAS: cuda
    command: [worker, --queue, inference]
    deploy:
      resources:
        reservations:
          devices:
            - driver: nvidia
              count: 1
              capabilities: [gpu]

  database:
    <<: *service
    image: postgres:18
    environment:
      POSTGRES_USER: roadmend
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    volumes:
      - database:/var/lib/postgresql
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=roadmend]
      interval: 5s
      start_period: 1m

  broker:
    <<: *service
    image: redis:8
    command: [redis-server, --save, ""] # It holds nothing that must last.

  storage:
    <<: *service
    image: chrislusf/seaweedfs:4.18
    # Only the S3 port, which asks for keys, is open to the other containers.
    command:
      - server
      - -s3
      - -ip=127.0.0.1
      - -ip.bind=127.0.0.1
      - -s3.ip.bind=0.0.0.0
      - -s3.port.iceberg=0
      - -master.peers=none
      - -master.telemetry=false
      - -master.volumeSizeLimitMB=1024
      - -volume.max=0
    environment:
      AWS_ACCESS_KEY_ID: roadmend
      AWS_SECRET_ACCESS_KEY: ${STORAGE_SECRET}
    volumes:
      - storage:/data
    healthcheck:
      test: [CMD, wget, -qO-, "http://127.0.0.1:8333/healthz"]
      interval: 5s
      start_period: 2m

volumes:
  backups:
  certificates:
  database:
  models:
  storage:
  web:
