"""The Celery worker and the job handlers that call the pipeline."""
