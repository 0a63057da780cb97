"""Resumable detection in many images, on threads or a cluster, with results in input order."""
