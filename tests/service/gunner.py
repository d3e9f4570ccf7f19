"""A hero who can shoot and cast, and a wall that nothing hurts."""

GUNNER = """
    /fight add Ana wild:true player:Ana toughness:6 traits:"shooting d8, vigor d8, faith d8"
    /fight add Wall parry:2 toughness:99
"""
