# Debian 13, or any other from 12 on. docs/hosting.md says how to run it.
ARG BASE=debian:trixie-slim
FROM $BASE

# Game Night's own fonts cover Latin, Greek and Cyrillic. Noto prints names in other scripts.
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
        ca-certificates passwd python3-venv \
        libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 fonts-noto-core fonts-noto-cjk \
    && rm -rf /var/lib/apt/lists/*

ENV PATH=/opt/gamenight/bin:$PATH PIP_NO_CACHE_DIR=1
COPY requirements.txt /source/
RUN python3 -m venv /opt/gamenight && pip install -r /source/requirements.txt
COPY . /source/
RUN pip install -c /source/requirements-dev.txt '/source[postgres]'

RUN useradd --uid 1000 --create-home gamenight && install -d -m 700 -o gamenight /data
USER gamenight
ENV GAMENIGHT_DATA_DIR=/data
WORKDIR /data
VOLUME /data
EXPOSE 8000

HEALTHCHECK --timeout=5s --start-period=60s CMD ["python3", "-c", \
    "from urllib import request; request.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["gamenight", "serve", "--host", "0.0.0.0"]
