from forgod_env.locking import locked

__all__ = ["locked"]
