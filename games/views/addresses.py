from games.addresses import address

__all__ = ["address"]
