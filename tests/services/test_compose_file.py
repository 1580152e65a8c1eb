"""What docs/hosting/docker.md promises of docker-compose.yml and the Dockerfiles."""

import re
import tomllib

import pytest
import yaml

from tests.services.compose import ROOT, compose_config

pytestmark = pytest.mark.services

SECRETS = {"POSTGRES_PASSWORD": "first-secret", "STORE_PASSWORD": "second-secret", "GASTGRAPH_TOKEN": "third-secret"}
BACKING = {"postgres", "store", "search", "duckling"}


@pytest.fixture(scope="module")
def config(tmp_path_factory):
    done = compose_config(tmp_path_factory.mktemp("compose"), **SECRETS)
    assert (done.returncode, done.stderr) == (0, "")
    return yaml.safe_load(done.stdout)


@pytest.fixture(scope="module")
def services(config):
    return config["services"]


def dockerfile_of(service):
    is_store = service["build"]["context"].endswith("docker/store")
    return (ROOT / ("docker/store/Dockerfile" if is_store else "Dockerfile")).read_text()


@pytest.mark.parametrize("left_out", SECRETS)
def test_it_is_refused_without_each_secret(tmp_path, left_out):
    done = compose_config(tmp_path, **{name: value for name, value in SECRETS.items() if name != left_out})
    assert done.returncode != 0
    assert f"set {left_out} in .env" in done.stderr


def test_no_password_is_built_in(services):
    settings = [pair for service in services.values() for pair in service.get("environment", {}).items()]
    assert {value for name, value in settings if re.search("PASSWORD|TOKEN", name)} == set(SECRETS.values())
    assert not re.search(r"=.", (ROOT / ".env.example").read_text())


def test_only_the_bot_is_published_and_on_loopback(config, services):
    assert [name for name, service in services.items() if "ports" in service or "network_mode" in service] == ["bot"]
    [port] = services["bot"]["ports"]
    assert "127.0.0.1" in str(port)
    assert config["networks"]["backing"]["internal"]
    assert all(list(services[name]["networks"]) == ["backing"] for name in BACKING)
    assert "backing" not in services["rasa"].get("networks", ())


def test_rasa_is_a_profile(services):
    assert {name for name, service in services.items() if "profiles" not in service} == {
        "prepare",
        "bot",
        "worker",
        *BACKING,
    }


def test_what_keeps_running_is_restarted_and_checked(services):
    lasting = services.keys() - {"prepare", "rasa-export"}
    assert {name for name, service in services.items() if "healthcheck" in service and "restart" in service} == lasting
    assert {name for name, service in services.items() if "volumes" not in service} == {"duckling"}


def test_nothing_runs_as_root(services):
    users = {name: service.get("user") for name, service in services.items()}
    users["store"] = re.findall(r"^USER (.*)", dockerfile_of(services["store"]), re.MULTILINE)[-1]
    # OpenSearch's image has a user of its own.
    assert [name for name, user in users.items() if not user or re.match("root|0", user)] == ["search"]


def test_images_are_pinned_and_name_no_registry(services):
    images = {service["image"] for service in services.values() if "build" not in service}
    built = "\n".join(dockerfile_of(service) for service in services.values() if "build" in service)
    images |= set(re.findall(r"^FROM (\S+)", built, re.MULTILINE))
    assert [
        image for image in images if not re.fullmatch(r"([a-z]+/)?[a-z0-9-]+:\d+\.\d+[\w.-]*(@sha256:\w{64})?", image)
    ] == []


def test_the_build_context_is_what_the_wheel_needs():
    rules = [line for line in (ROOT / ".dockerignore").read_text().splitlines() if not line.startswith("#")]
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    needed = {*project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"], project["project"]["readme"]}
    needed |= {"pyproject.toml", "constraints.txt", "LICENSE", "docker/prepare.sh"}
    assert rules[0] == "*"
    assert {rule[1:] for rule in rules if rule.startswith("!")} == needed
