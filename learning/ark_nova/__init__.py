"""Learns `data/ark_nova/learnt.yaml` by self-play."""
