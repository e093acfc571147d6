import os
import time

from celery import Celery
from common import DELAY, PATIENCE, URL, hang_if_doomed

app = Celery("celery_jobs", broker=URL, backend=URL)
if os.environ.get("WORKER") == "successor":
    # By default, it would leave another worker's job alone for an hour.
    app.conf.broker_transport_options = {"visibility_timeout": 0}


@app.task
def add(a, b):
    return a + b


@app.task(bind=True)
def flaky(self):
    if self.request.retries == 0:
        raise self.retry(countdown=0)
    return "second try"


@app.task
def now():
    return time.time()


@app.task(acks_late=True)
def long():
    return hang_if_doomed()


def result_of(job):
    return job.get(timeout=PATIENCE)


def work():
    start = time.time()
    delayed = now.apply_async(countdown=DELAY)
    sums = [add.delay(number, number) for number in range(5)]
    retried = flaky.delay()
    return {"sums": list(map(result_of, sums)), "retried": result_of(retried), "delay": result_of(delayed) - start}


def enqueue():
    return long.delay().id


def outcome(job_id):
    return result_of(app.AsyncResult(job_id))
