FROM python:3.11-slim AS build
WORKDIR /app
COPY pyproject.toml uv.lock README.md LICENSE ./
COPY bot bot
COPY cogs cogs
COPY grammar grammar
RUN python3 -m venv .uv \
    && .uv/bin/pip install --quiet --no-cache-dir uv==0.13.15 \
    && .uv/bin/uv sync --quiet --frozen --no-dev --no-editable --no-cache --compile-bytecode \
        --python .uv/bin/python

FROM python:3.11-slim
RUN useradd --uid 10001 --no-log-init --no-create-home wilddie \
    && install -d -o wilddie -g wilddie -m 700 /data
COPY --from=build /app/.venv /app/.venv
ENV PATH=/app/.venv/bin:$PATH \
    WILDDIE_DB=/data/wilddie.db
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=60s --timeout=20s --start-period=120s CMD ["wilddie", "health"]
CMD ["wilddie", "run"]
