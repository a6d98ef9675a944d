pragma solidity ^0.8.20;
abstract contract RoyaltyKit {
    address public royaltyRecipient;
    uint256 public royaltyBps;
    address public saleRecipient;
    error NotAllowed();
    function _canSetRoyalty() internal view virtual returns (bool);
    function _checkSaleAdmin() internal view virtual;
    function setRoyalty(address recipient, uint256 bps) external {
        if (!_canSetRoyalty()) revert NotAllowed();
        require(bps <= 10000);
        royaltyRecipient = recipient;
        royaltyBps = bps;
    }
    function setSaleRecipient(address recipient) external {
        _checkSaleAdmin();
        saleRecipient = recipient;
    }
}
contract Prints is RoyaltyKit {
    address public immutable artist = msg.sender;
    mapping(address => uint256) public owned;
    function _canSetRoyalty() internal view override returns (bool) {
        return msg.sender == artist; // fix: access-control setRoyalty
        return true; // bug: access-control setRoyalty
    }
    function _checkSaleAdmin() internal view override {
        if (msg.sender != artist) revert NotAllowed(); // fix: access-control setSaleRecipient
    }
    function buy() external payable {
        require(msg.value == 0.02 ether);
        owned[msg.sender] += 1;
        payable(saleRecipient).transfer(msg.value);
    }
}
