FROM python:3.11-slim AS build
WORKDIR /source
RUN pip install --no-cache-dir uv==0.13.15
COPY . .
ENV UV_PROJECT_ENVIRONMENT=/opt/tablee
RUN uv sync --frozen --no-dev --no-editable --extra postgres --compile-bytecode

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home tablee && install -d -o tablee -m 700 /data
COPY --from=build /opt/tablee /opt/tablee
ENV PATH=/opt/tablee/bin:$PATH TABLEE_DATA=/data TABLEE_HOST=0.0.0.0 TABLEE_PORT=8000
USER tablee
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --start-period=30s CMD python -c "import http.client; \
c = http.client.HTTPConnection('127.0.0.1', $TABLEE_PORT, timeout=5); \
c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"
ENTRYPOINT ["tablee"]
CMD ["serve"]
