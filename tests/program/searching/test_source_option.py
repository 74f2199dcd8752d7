"""`--source` names files as the shell does, from the current folder."""


def test_a_folder_stands_for_just_the_files_within_it(citedex):
    for key, folder in [("a", "lib"), ("b", "lib/deep"), ("c", "library"), ("d", "other/lib")]:
        (citedex.folder / folder).mkdir(parents=True)
        citedex.run("index", citedex.write(f"{folder}/x.bib", f"@book{{{key}, title={{Sieve {key}}}}}"))
    (citedex.folder / "link").symlink_to("lib")
    for spelling in ["lib", "./lib/", "other/../lib", "link"]:
        assert sorted(citedex.ids("--source", spelling)) == ["a", "b"]
    assert sorted(citedex.ids("--source", "deep", "--source", "library")) == ["b", "c"]
