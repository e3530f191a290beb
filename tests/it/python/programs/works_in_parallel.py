import multiprocessing
import shutil
import subprocess
import sys
import tempfile
from multiprocessing.pool import ThreadPool


def report(queue, counter, shared):
    with counter.get_lock():
        counter.value += 1
    shared["child"] = True
    queue.put("done")


def use_processes():
    for pool in (multiprocessing.Pool(2), ThreadPool(2)):
        assert pool.map(abs, [-1, -2]) == [1, 2]
        pool.terminate()
    manager = multiprocessing.Manager()
    queue, counter, shared = multiprocessing.Queue(), multiprocessing.Value("i", 0), manager.dict()
    child = multiprocessing.Process(target=report, args=(queue, counter, shared))
    child.start()
    assert (queue.get(), counter.value, shared["child"]) == ("done", 1, True)
    child.join()
    if sys.version_info >= (3,):
        from concurrent.futures import ProcessPoolExecutor

        with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as executor:
            assert executor.submit(abs, -3).result() == 3


if __name__ == "__main__":
    use_processes()
    folder = tempfile.mkdtemp()
    shutil.copy2("maze.txt", folder)
    shutil.rmtree(folder)
    tempfile.TemporaryFile().close()
    assert subprocess.check_output([sys.executable, "-c", "print(6)"]).strip() == b"6"
    assert subprocess.check_output("echo 7", shell=True).strip() == b"7"
