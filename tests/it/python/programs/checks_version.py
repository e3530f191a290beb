import sys

if sys.version_info[0] == 2:
    input = raw_input
print("a", end="")
