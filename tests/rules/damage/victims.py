"""Reading what damage has done to a figure."""


def state(top, name="Ana"):
    return len(top[name].wounds), top[name].shaken
