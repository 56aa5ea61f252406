# From the project's root:  docker build -f deploy/Dockerfile -t roadmend .
FROM python:3.15-slim-trixie

# ExifTool reads some dashcams' GPS. osmium's wheel links to libexpat, which the base image lacks.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends libimage-exiftool-perl libexpat1 \
    && rm -rf /var/lib/apt/lists/*

ENV PIP_NO_CACHE_DIR=1 PIP_ROOT_USER_ACTION=ignore
COPY requirements.txt /tmp/
RUN pip install --requirement /tmp/requirements.txt

# --build-arg EXTRAS=cuda for an NVIDIA GPU, or EXTRAS=train for that and training.
ARG EXTRAS=
RUN --mount=type=bind,target=/source,rw pip install "/source${EXTRAS:+[$EXTRAS]}"

RUN useradd --create-home --uid 1000 roadmend \
    && install -d -o roadmend -m 700 /data /data/models /backups
USER roadmend
ENV ROADMEND_DATA=/data PYTHONUNBUFFERED=1
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["roadmend"]
CMD ["serve", "--host", "0.0.0.0"]
