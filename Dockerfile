FROM node:24-slim AS pack
WORKDIR /source
COPY . .
# `prepare` installs the build's tools and builds.
RUN npm pack --pack-destination /tmp

FROM node:24-slim
# The tarball brings the build and its runtime dependencies, and none of the tools.
RUN --mount=from=pack,source=/tmp,target=/packed \
    npm install --global --no-audit --no-fund /packed/dawnboard-*.tgz \
    && npm cache clean --force \
    && install --directory --owner=node --group=node /data

ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
USER node
WORKDIR /data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
    CMD ["node", "--eval", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["dawnboard"]
CMD ["serve"]
