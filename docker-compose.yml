# Gastgraph with its outside services. Start with docs/hosting/docker.md.

x-unprivileged: &unprivileged
  user: ${RUN_AS:-1000:1000}
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging: &logging
    driver: local # rotates, unlike the default

x-gastgraph: &gastgraph
  <<: *unprivileged
  build:
    context: .
    args:
      EXTRAS: ${EXTRAS:-postgres}
  env_file: .env
  environment:
    GASTGRAPH_DEPLOYMENT: /etc/gastgraph.yml
    GASTGRAPH_TOKEN: &token ${GASTGRAPH_TOKEN:?set GASTGRAPH_TOKEN in .env to 16 or more random characters}
    POSTGRES_PASSWORD: &postgres-password ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env to a random password}
    STORE_PASSWORD: &store-password ${STORE_PASSWORD:?set STORE_PASSWORD in .env to a random password}
  volumes:
    - &destination ${DESTINATION:-demo}:/destination
    - &cache cache:/cache
    - &deployment ./docker/deployment.yml:/etc/gastgraph.yml:ro
  networks: [default, backing]
  depends_on:
    prepare: {condition: service_completed_successfully}

x-backing: &backing
  restart: unless-stopped
  networks: [backing]
  logging: *logging

services:
  prepare:
    <<: *gastgraph
    command: [sh, /opt/prepare.sh, /destination, "${DESTINATION:-demo}"]
    depends_on:
      postgres: {condition: service_healthy}
      store: {condition: service_healthy}
      search: {condition: service_healthy}

  bot:
    <<: *gastgraph
    command: [gastgraph, serve, /destination, --host, 0.0.0.0, --port, "5005", --no-schedules]
    restart: unless-stopped
    ports: ["${LISTEN:-127.0.0.1:5005}:5005"]
    healthcheck:
      test: &answers-on-5005 [CMD, python, -c, "import http.client as h; c = h.HTTPConnection('127.0.0.1', 5005); c.request('GET', '/webhooks/rest/'); exit(c.getresponse().status != 200)"]
      interval: 15s
      timeout: 10s
      start_period: 10m

  worker:
    <<: *gastgraph
    command: [gastgraph, worker, /destination]
    restart: unless-stopped
    healthcheck:
      test: [CMD, gastgraph, status, /destination]
      interval: 2m
      timeout: 1m

  postgres:
    <<: *backing
    image: postgres:15.14-bookworm
    user: postgres
    environment:
      POSTGRES_USER: gastgraph
      POSTGRES_DB: gastgraph
      POSTGRES_PASSWORD: *postgres-password
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP: the server that sets up a new volume listens only on its socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --port, "5432", --username, gastgraph]
      interval: 5s
      start_period: 1m

  store:
    <<: *backing
    build: docker/store
    environment:
      DBA_PASSWORD: *store-password
      VIRT_SPARQL_RESULTSETMAXROWS: "1000000"
      VIRT_PARAMETERS_NUMBEROFBUFFERS: "85000" # of 8 KB
      VIRT_PARAMETERS_MAXDIRTYBUFFERS: "65000"
    volumes: ["store:/database"]
    stop_grace_period: 1m
    healthcheck:
      test: [CMD, wget, --quiet, --no-proxy, --output-document=-, "http://127.0.0.1:8890/sparql?query=ASK%7B%7D"]
      interval: 10s
      start_period: 2m

  search:
    <<: *backing
    image: opensearchproject/opensearch:2.19.1
    environment:
      discovery.type: single-node
      # It has no accounts, and so no default password. Only the network `backing` reaches it.
      DISABLE_SECURITY_PLUGIN: "true"
      DISABLE_INSTALL_DEMO_CONFIG: "true"
      OPENSEARCH_JAVA_OPTS: -Xms512m -Xmx512m
    volumes: ["search:/usr/share/opensearch/data"]
    healthcheck:
      test: [CMD, curl, --fail, --silent, --noproxy, "*", "http://127.0.0.1:9200/_cluster/health?wait_for_status=yellow&timeout=5s"]
      interval: 10s
      start_period: 3m

  # Nothing waits for it: while it is down, the bot reads times and amounts by itself.
  duckling:
    <<: [*backing, *unprivileged]
    image: rasa/duckling:0.2.0.2-r3
    platform: linux/amd64
    command: [duckling-example-exe, -p, "8000", --no-access-log, --no-error-log]
    healthcheck:
      test: [CMD, bash, -c, 'exec 3<>/dev/tcp/127.0.0.1/8000 && printf "GET / HTTP/1.0\r\n\r\n" >&3 && head -1 <&3 | grep -q " 200"']
      interval: 15s
      start_period: 1m

  rasa-export:
    <<: *gastgraph
    profiles: [rasa]
    command: [gastgraph, rasa, export, /destination, /rasa, --force, --pipeline, "${RASA_PIPELINE:-diet}", --action-url, "http://bot:5005/webhook"]
    volumes: [*destination, *cache, *deployment, "rasa:/rasa"]

  rasa:
    <<: *unprivileged
    profiles: [rasa]
    image: rasa/rasa:3.6.21
    working_dir: /rasa
    entrypoint: [sh, -c]
    command: ["rasa train --fixed-model-name bot && exec rasa run --interface 0.0.0.0 --port 5005"]
    environment:
      GASTGRAPH_TOKEN: *token
      HOME: /rasa
      USER: rasa
      RASA_TELEMETRY_ENABLED: "false"
    volumes: ["rasa:/rasa"]
    restart: unless-stopped
    depends_on:
      rasa-export: {condition: service_completed_successfully}
      bot: {condition: service_healthy}
    healthcheck:
      test: *answers-on-5005
      interval: 30s
      start_period: 3h # it trains first

networks:
  default: {}
  backing:
    internal: true

volumes:
  demo: {}
  cache: {}
  postgres: {}
  store: {}
  search: {}
  rasa: {}
