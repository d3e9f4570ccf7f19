"""The program of a worker process, and the messages that pass between it and the bot."""

import faulthandler
import os
import pickle
import sys
import traceback
from queue import SimpleQueue
from threading import Thread
from typing import IO

_HEADER = 8


def send(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(len(message).to_bytes(_HEADER) + message)
    pipe.flush()


def receive(pipe: IO[bytes]) -> bytes | None:
    """Read one message, or None if the other end has gone."""
    size = int.from_bytes(pipe.read(_HEADER))
    message = pipe.read(size)
    return message if size and len(message) == size else None


def answer(question: bytes) -> bytes:
    """Do a pickled job, and pack what it returns or raises."""
    try:
        return pickle.dumps((pickle.loads(question)(), None))
    except Exception as error:
        error.add_note(f"In a worker:\n{traceback.format_exc()}")
        # In parts, because pickle would call a constructor whose arguments it does not know.
        return pickle.dumps((None, (type(error), error.args, vars(error))))


def unpack(packed: bytes) -> object:
    """Give back what a job returned, or raise what it raised."""
    result, failure = pickle.loads(packed)
    if failure is None:
        return result
    kind, args, fields = failure
    error = kind.__new__(kind)
    error.args = args
    vars(error).update(fields)
    raise error


def _listen(questions: SimpleQueue[bytes]) -> None:
    """The pipe closes however the bot ends, and the worker ends with it, even in mid-job."""
    while question := receive(sys.stdin.buffer):
        questions.put(question)
    os._exit(0)


def _serve(longest: float) -> None:
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    questions: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(questions,), daemon=True).start()
    while True:
        question = questions.get()
        # A job that is stuck in C code keeps `_listen` from running, but not this watchdog.
        faulthandler.dump_traceback_later(longest, exit=True)
        answered = answer(question)
        faulthandler.cancel_dump_traceback_later()
        send(answers, answered)


if __name__ == "__main__":
    _serve(float(sys.argv[1]))
