# From the top of a checkout: docker build -f examples/Dockerfile -t rouse .
# The full image has the compiler that better-sqlite3 needs when it finds no prebuilt binary.
FROM node:24-bookworm AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc tsconfig.json bundle.mjs ./
COPY src src
COPY web web
# npm ci also builds the program.
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
# The shell tool runs in bubblewrap, which needs a container that may create user namespaces.
# git checks out repositories, and needs the certificates to reach a forge.
RUN apt-get update && apt-get install -y --no-install-recommends bubblewrap ca-certificates git tini && rm -rf /var/lib/apt/lists/*
COPY --from=build /app/package.json /app/
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/dist /app/dist
RUN ln -s /app/dist/cli/main.js /usr/local/bin/rouse && install -d -o node -g node -m 0700 /var/lib/rouse
USER node
ENV ROUSE_HOME=/var/lib/rouse
VOLUME /var/lib/rouse
EXPOSE 7687
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:7687/healthz').then((r) => process.exit(r.ok ? 0 : 1))"]
# As process 1, tini passes signals on and reaps the processes that commands leave behind. Node would not.
ENTRYPOINT ["tini", "--", "rouse"]
CMD ["serve", "--host", "0.0.0.0"]
