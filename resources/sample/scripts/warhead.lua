-- Shots and mines both have this.
return {
  OnTouch = function(self, action)
    local other = action.sender
    if not other then return end
    local is_alive = other.Health and other.Health.health > 0
    if is_alive then
      self:send("OnDamage", self.damage, other)
    end
    if is_alive or (other.Collider and other.Collider.solid) then
      self:send("OnDying")
    end
  end,
}
