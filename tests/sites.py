from scripts.servers import build_site

REPOSITORY = "https://github.com/OWNER/REPOSITORY"


def built(folder, *options, **more):
    result = build_site(folder, *options, **more)
    assert (result.returncode, result.stderr) == (0, ""), result.stderr
    return folder
