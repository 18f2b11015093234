"""Without a classpath, packages are looked up among downloaded libraries."""

import pytest

from unsuspend_transform.jars.classpath import Classpath
from unsuspend_transform.jars.discovery import candidates

GRADLE = ".gradle/caches/modules-2/files-2.1"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    for name in ("GRADLE_USER_HOME", "JAVA_HOME", "ANDROID_HOME", "ANDROID_SDK_ROOT"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize(
    "path",
    [
        f"{GRADLE}/org.books/shelf-jvm/1.0/9f3a/shelf-jvm-1.0.jar",
        ".m2/repository/io/shelf/api/2.1/api-2.1.jar",
    ],
)
def test_a_package_is_found(path, entries, write_zip):
    write_zip(path, entries)
    classpath = Classpath((), True, [])
    assert [found[0]["kind"] for found in classpath.stubs("shelf.core", "Source")] == ["interface"]
    assert classpath.has_package("shelf") and not classpath.has_package("shelf.other")
    assert list(Classpath((), False, []).stubs("shelf.core", "Source")) == []


def test_only_the_newest_classes_of_likely_libraries_are_opened(write_zip):
    okhttp = f"{GRADLE}/com.squareup.okhttp3/okhttp"
    newest = write_zip(f"{okhttp}/4.10.0/a1/okhttp-4.10.0.jar", {})
    room = write_zip(f"{GRADLE}/androidx.room/room-runtime/2.6.1/e5/room-runtime-2.6.1.aar", {})
    for other in (
        f"{okhttp}/4.9.3/b2/okhttp-4.9.3.jar",
        f"{okhttp}/5.0.0/c3/okhttp-5.0.0-sources.jar",
        f"{GRADLE}/androidx.core/core/1.0/d4/core-1.0.aar",
    ):
        write_zip(other, {})
    assert candidates("okhttp3") == [str(newest)]
    assert candidates("androidx.room.migration") == [str(room)]
    assert candidates("com.example.app") == candidates("") == []


def test_the_platforms(tmp_path, write_zip, entries, monkeypatch):
    monkeypatch.setenv("JAVA_HOME", str(tmp_path / "jdk"))
    monkeypatch.setenv("ANDROID_HOME", str(tmp_path / "sdk"))
    base = write_zip("jdk/jmods/java.base.jmod", {f"classes/{name}": data for name, data in entries.items()})
    write_zip("sdk/platforms/android-9/android.jar", {})
    android = write_zip("sdk/platforms/android-35/android.jar", {})
    assert (candidates("java.util"), candidates("android.os")) == ([str(base)], [str(android)])
    assert list(Classpath((str(base),), False, []).stubs("shelf.legacy", "Ledger"))
