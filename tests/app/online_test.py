"""`roost server`, `join --headless` and `directory` as processes, on loopback, in real time."""

import re
import signal
import socket
import struct
import time

from program import ASSETS, FAILED, WRONG_USAGE, ProgramTest

DASH = {"version": 1, "road": {"closed": False, "points": [
    {"at": [0, 0, 0], "width": 30}, {"at": [0, 0, 4]}, {"at": [0, 0, 8]}, {"at": [0, 0, 12]}]}}
EXAMPLE_CONFIG = ASSETS.parent / "docs/hosting/server.json"
LOOPBACK = ("--bind", "127.0.0.1", "--port", 0)
PATIENCE_S = 120


class OnlineTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("more/tracks/dash/track.json", DASH)

    def listen(self, *words):
        """Starts a service, and gives it with its address."""
        process = self.spawn(*words, *LOOPBACK)
        found = re.search(r"Listening on (\S+)", process.stdout.readline())
        self.assertTrue(found, process.poll() is not None and process.stderr.read())
        return process, found[1]

    def serve_dash(self, *words):
        return self.listen("server", "--assets", "more", "--track", "dash", "--car", "gecko",
                           *words)

    def finish(self, process, status=0):
        output, errors = process.communicate(timeout=PATIENCE_S)
        self.assertEqual(process.returncode, status, errors)
        return output + errors

    def test_a_server_and_four_clients_report_the_same_results(self):
        server, address = self.serve_dash("--min-players", 5, "--ai", 1, "--races", 1,
                                          "--report", "server.json")
        names = ["Ann", "Bö", "赛车", 'a "%s"']
        clients = [self.spawn("join", address, "--headless", "--autopilot", "--assets", "more",
                              "--name", name, "--players", 1 + (i == 0), "--report", f"{i}.json")
                   for i, name in enumerate(names)]
        for client in clients:
            self.finish(client)
        self.assertIn('"Bö" in ', self.finish(server))

        truth = self.read_json("server.json")
        self.assertLess(set(names + ["Ann (2)"]), {car["name"] for car in truth["cars"]})
        self.assertEqual([car["finished"] for car in truth["cars"]], [True] * 6)
        for i in range(len(clients)):
            report = self.read_json(f"{i}.json")
            for key in ("track", "sim_seconds", "state_hash", "cars"):
                self.assertEqual(report[key], truth[key])
            self.assertGreater(report["network"]["down_kb_per_s"], 0)

    def test_sigterm_stops_a_server_cleanly_and_its_clients_are_told(self):
        server, address = self.serve_dash("--min-players", 2, "--password", "word")
        refused = self.spawn("join", address, "--headless")
        self.assertIn("needs a password", self.finish(refused, FAILED))
        client = self.spawn("join", address, "--headless", "--password", "word")
        self.assertIn("joined", client.stdout.readline())
        server.send_signal(signal.SIGTERM)
        self.finish(server)
        self.assertIn("The server was stopped", self.finish(client, FAILED))

    def test_a_client_that_lacks_the_track_names_it(self):
        _, address = self.serve_dash()
        client = self.spawn("join", address, "--headless")
        self.assertIn('the track "dash" is missing', self.finish(client, FAILED))

    def test_the_example_config_registers_with_a_directory_as_the_manual_says(self):
        directory, place = self.listen("directory")
        server, address = self.listen("server", "--config", EXAMPLE_CONFIG, "--directory", place)
        host, port = place.split(":")

        def listed():
            with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as asker:
                asker.settimeout(PATIENCE_S)
                asker.sendto(struct.pack("<3BQH", 255, 255, 4, 99, 0).ljust(1200, b"\0"),
                             (host, int(port)))
                page = asker.recv(2000)
            return [f"{socket.inet_ntoa(number)}:{port}"
                    for number, port in struct.iter_unpack("<4sH", page[17:])]

        def wait_for(addresses):
            deadline = time.monotonic() + PATIENCE_S
            while listed() != addresses:
                self.assertLess(time.monotonic(), deadline)
                time.sleep(0.05)

        wait_for([address])
        server.terminate()
        self.finish(server)
        wait_for([])
        directory.terminate()
        self.finish(directory)

    def test_a_bad_config_or_address_is_named(self):
        for config, parts in [
                ({"races": [{"track": "gorge", "laps": 0}]}, ["races[0].laps", "1 to 99"]),
                ({"races": [{"track": "gorg"}]}, ["gorg", "gorge"]),
                ({"cars": "jackal"}, ["cars", "list"]),
                ({"password": "a", "admin_password": "a"}, ["admin_password"]),
                ({"password": " "}, ["password", "spaces"]),
                ({"name": "x" * 100}, ["name", "63"])]:
            self.write("bad.json", {"version": 1, **config})
            self.assert_refused(["server", "--config", "bad.json", *LOOPBACK], FAILED, *parts)
        self.assert_refused(["join", "127.0.0.1:0", "--headless"], WRONG_USAGE, "port")

        _, address = self.serve_dash()
        self.assert_refused(["server", "--bind", "127.0.0.1", "--port", address.split(":")[1]],
                            FAILED, address, "in use")
