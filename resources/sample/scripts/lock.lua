return {
  OnTouch = function(self, action)
    local pilot = action.sender and action.sender.Pilot
    if not pilot then return end
    if pilot.keys > 0 then
      pilot.keys = pilot.keys - 1
      print("The gate is open.")
      game.spawn(self.leaves, self.entity.position, self.entity.rotation, self.entity.parent)
      self.entity:destroy()
    else
      print("The gate is locked. Warden has the key.")
    end
  end,
}
